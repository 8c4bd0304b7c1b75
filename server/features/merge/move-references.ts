import { sql } from 'kysely';
import { isSame } from '../../../resources/define/fields';
import type { Resource } from '../../../resources/define/resource';
import type { ColumnSpec } from '../../db/table-spec';
import { inBatches } from '../../event-loop';
import type { Writer } from '../../records/core/reader';
import { ownTableName } from '../../records/fields/own-table';
import { bindFields } from '../../records/fields/server-part';
import { readRows } from '../../records/read';
import { finishSaves } from '../../records/save';

const BATCH = 500;

/** A column that refers to the merged resource, in the table of `referrer` or in that of one of its lists. */
export interface Reference {
  referrer: Resource;
  table: string;
  column: ColumnSpec;
  /** The column with the id of the referrer's record. */
  idColumn: string;
}

/** Derived columns come last, since the rules have usually updated them by then. */
export function referencesTo({ tables, catalogue }: Writer, { table: merged }: Resource): Reference[] {
  return tables
    .flatMap(({ name: table, columns, owner }) =>
      columns.flatMap((column) =>
        owner && column.target === merged && !column.cascade
          ? { referrer: catalogue.get(owner.resource), table, column, idColumn: owner.column }
          : [],
      ),
    )
    .sort((a, b) => Number(a.column.derived ?? false) - Number(b.column.derived ?? false));
}

/** Returns the ids of the records that refer to any of these. */
export async function referringIds(
  { db, dialect }: Writer,
  { table, column, idColumn }: Reference,
  ids: readonly number[],
): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`select distinct ${sql.id(idColumn)} as id from ${sql.id(table)}
    where ${dialect.inList(sql.id(column.name), ids)} order by 1`.execute(db);
  return rows.map(({ id }) => id);
}

/**
 * Lets every record that refers to a duplicate refer to the kept record, and returns their ids. Each gets a new version,
 * a history entry and its derived data. It is not validated and no `checkSave` runs, since it means what it meant before:
 * so a shipment keeps its private link, and its customer gets no mail.
 */
export async function moveReferences(
  writer: Writer,
  reference: Reference,
  keep: number,
  ids: readonly number[],
): Promise<number[]> {
  const { db, dialect, actor, now } = writer;
  const { referrer, table, column, idColumn } = reference;
  const isLinkTable = bindFields(referrer).some(
    (bound) => bound.field.type === 'references' && ownTableName(bound) === table,
  );
  const moved = await referringIds(writer, reference, ids);

  for await (const some of inBatches(moved, BATCH)) {
    const stored = await readRows(writer, referrer, some);
    for (const rules of writer.rulesFor(referrer.table)) await rules.guard?.(writer, stored);
    const isInBatch = dialect.inList(sql.id(idColumn), some);
    await sql`update ${sql.id(table)} set ${sql.id(column.name)} = ${keep}
      where ${isInBatch} and ${dialect.inList(sql.id(column.name), ids)}`.execute(db);
    if (isLinkTable)
      await sql`delete from ${sql.id(table)} where ${isInBatch} and id not in (
        select min(id) from ${sql.id(table)} where ${isInBatch} group by owner_id, target_id)`.execute(db);
    await sql`update ${sql.id(referrer.table)} set version = version + 1, updated_at = ${now}, updated_by_id = ${actor.id}
      where ${dialect.inList(sql`id`, some)}`.execute(db);

    const edits = (await readRows(writer, referrer, some)).map((values, at) => {
      const before = stored[at] ?? null;
      const changed = Object.entries(referrer.fields).filter(
        ([name, field]) => !isSame(field, before?.[name], values[name]),
      );
      return { before, values, changed: new Set(changed.map(([name]) => name)), problems: {} };
    });
    await finishSaves(writer, referrer, edits);
  }
  return moved;
}
