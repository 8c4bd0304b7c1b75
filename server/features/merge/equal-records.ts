import { sql } from 'kysely';
import { displayId } from '../../../contract/display-id';
import { fold, loosen } from '../../../contract/folding';
import { digitBreaks } from '../../../contract/tracking-number';
import { canMerge, fieldOf, naturalKeysOf, type Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import type { Writer } from '../../records/core/reader';
import { readRows } from '../../records/read';
import { comparedColumns } from '../../records/unique';
import { Refusal } from '../../refusal';
import { referencesTo, referringIds, type Reference } from './move-references';
import { conflictIn } from './values';

const MOST_LISTED = 20;

/**
 * Finds the records that become equal once they all refer to the kept record, such as one address under two consignees.
 * Each set starts with the record that stays. Two that differ in another field both stay, unless their key is unique.
 */
export async function findEqualRecords(
  writer: Writer,
  reference: Reference,
  keep: number,
  ids: readonly number[],
): Promise<[number, ...number[]][]> {
  const { referrer, column } = reference;
  const keys = reference.table === referrer.table ? keysWith(referrer, column.name) : [];
  if (keys.length === 0) return [];
  const rows = await readRows(writer, referrer, await referringIds(writer, reference, [keep, ...ids]));
  const sets: [number, ...number[]][] = [];
  const folded = new Set<Row>();

  for (const { names, isUnique } of keys) {
    const others = names.filter((name) => name !== column.name);
    const byKey = new Map<string, Row[]>();
    for (const row of rows.filter((each) => !folded.has(each))) {
      const key = JSON.stringify(others.map((name) => comparable(referrer, row, name)));
      byKey.set(key, [...(byKey.get(key) ?? []), row]);
    }
    for (const equal of byKey.values()) {
      const survivor = equal.find((row) => row[column.name] === keep) ?? equal[0];
      const duplicates = equal.filter((row) => row[column.name] !== survivor?.[column.name]);
      if (!survivor || duplicates.length === 0) continue;
      const conflict = conflictIn(referrer, [survivor, ...duplicates], names);
      if (!conflict && canMerge(referrer)) {
        sets.push([survivor.id, ...duplicates.map(({ id }) => id)]);
        for (const row of duplicates) folded.add(row);
      } else if (isUnique) {
        const shown = [survivor, ...duplicates].map(({ id }) => displayId(referrer.idPrefix, id));
        throw new Refusal(409, 'mergeConflict', {
          resource: referrer.label,
          ids: shown,
          field: conflict?.label ?? 'ID',
        });
      }
    }
  }
  return sets;
}

/** The sets of fields that identify a record and include this reference: those that are unique, and a child's natural keys. */
function keysWith(resource: Resource, name: string): { names: readonly string[]; isUnique: boolean }[] {
  const isParent = resource.parent?.field === name;
  const withinParent = Object.entries(resource.fields).flatMap(([key, field]) =>
    isParent && 'unique' in field && field.unique === 'within parent' ? [[key, name]] : [],
  );
  return [
    ...[...(resource.unique ?? []), ...withinParent].map((names) => ({ names, isUnique: true })),
    ...(isParent && canMerge(resource) ? naturalKeysOf(resource) : []).map((names) => ({
      names,
      isUnique: false,
    })),
  ].filter(({ names }) => names.includes(name));
}

/** `Jl. Contoh 1` is `JL CONTOH 1`, but `No. 1-2` is not `No. 12`. */
function comparable(resource: Resource, row: Row, name: string): unknown {
  const value = row[name];
  if (typeof value !== 'string' || fieldOf(resource, name).type !== 'text') return value;
  return [loosen(value) || fold(value), digitBreaks(value)];
}

/**
 * Finds the records that the merge has given the same natural key, such as two shipments with one B/L that were entered under
 * two spellings of their consignee. Only staff know which to keep.
 */
export async function findRepeated(
  writer: Writer,
  merged: Resource,
  keep: number,
  moved: ReadonlyMap<Resource, ReadonlySet<number>>,
) {
  const found: { referrer: Resource; ids: number[] }[] = [];
  for (const { referrer, table, column } of referencesTo(writer, merged)) {
    const keys = table === referrer.table && moved.has(referrer) ? naturalKeysOf(referrer) : [];
    for (const names of keys.filter((each) => each.includes(column.name))) {
      const columns = comparedColumns(referrer, names).map(({ name }) => sql.id(name));
      // A key with a list, such as invoices, has no column to group by.
      if (columns.length < names.length) continue;
      const { rows } = await sql<{ first: number; last: number }>`
        select min(id) as first, max(id) as last from ${sql.id(table)}
        where ${sql.id(column.name)} = ${keep} and ${columns[0]} is not null
        group by ${sql.join(columns)} having count(*) > 1 order by 1 limit ${MOST_LISTED}`.execute(writer.db);
      found.push(...rows.map(({ first, last }) => ({ referrer, ids: [first, last] })));
    }
  }
  return found;
}
