import { sql } from 'kysely';
import { phrase } from '../../../i18n/server/phrase';
import {
  carriedKey,
  carriedValues,
  isReference,
  type ReferenceField,
} from '../../../resources/define/fields/reference';
import { fieldOf } from '../../../resources/define/resource';
import { joinedFilterField, referenceNameFilterField, valueFilterField } from './filter-field';
import type { Edit } from '../core/edit';
import type { Reader } from '../core/reader';
import { ownColumn } from './plain';
import { bindFields, type ServerPart, type BoundField } from './server-part';
import type { PartOf } from './bound-fields';
import { readTargets, selectionError } from './targets';
import { foldedColumn } from './text';

const aliasOf = (name: string) => `of_${name}`;

/** A reference is a foreign key. `partOf` is passed in so that a list can be filtered by the fields in `carry`. */
export const createReferencePart = (partOf: PartOf): ServerPart<ReferenceField> => ({
  columns: (name, field, tableOf) => [
    { name, type: 'integer', target: tableOf(field.target), derived: field.derived },
  ],
  indexes: ({ name, field }) => [{ columns: [name], sparse: field.when !== undefined }],

  // A name alone is a subquery, since SQLite joins at most 64 tables.
  join: ({ name, field }, { catalogue }) =>
    field.carry &&
    sql`left join ${sql.id(catalogue.get(field.target).table)} ${sql.id(aliasOf(name))} on ${sql.id(aliasOf(name), 'id')} = ${ownColumn(name)}`,

  select({ name, field }, { catalogue }) {
    const { table, title } = catalogue.get(field.target);
    const lookUp = (column: string) =>
      field.carry
        ? sql.id(aliasOf(name), column)
        : sql`(select ${sql.id('t', column)} from ${sql.id(table)} t where t.id = ${ownColumn(name)})`;
    const carried = (field.carry ?? []).map((column) => [carriedKey(name, column), lookUp(column)]);
    return {
      [name]: ownColumn(name),
      [carriedKey(name, 'name')]: lookUp(title),
      ...Object.fromEntries(carried),
    };
  },

  filterFields({ name, field }, reader) {
    const target = reader.catalogue.get(field.target);
    const { table, title } = target;
    const carried = bindFields(target)
      .filter((bound) => field.carry?.includes(bound.name))
      .flatMap((bound) => Object.entries(partOf(bound.field).filterFields?.(bound, reader) ?? {}))
      .map(([key, filterField]) => [
        carriedKey(name, key),
        joinedFilterField(reader.dialect, ownColumn(name), table, 'id', filterField),
      ]);
    return {
      ...Object.fromEntries(carried),
      [name]: valueFilterField('number', ownColumn(name)),
      [carriedKey(name, 'name')]: referenceNameFilterField(reader.dialect, name, table, foldedColumn(title)),
    };
  },

  async resolve(bound, writer, edits) {
    const { resource, name, field } = bound;
    const { within } = field;
    const touched = edits.filter(
      ({ changed, problems }) => !problems[name] && (changed.has(name) || (within && changed.has(within))),
    );
    if (writer.source === 'restore') await followMerges(bound, writer, touched);
    const ids = touched.map(({ values }) => values[name]).filter((id) => typeof id === 'number');
    const targets = ids.length > 0 ? await readTargets(writer, field, ids) : undefined;
    const carried = new Map(
      [...(targets ?? [])].map(([id, { shown }]) => [id, carriedValues(name, field, shown)]),
    );
    const nothingCarried = carriedValues(name, field, null);

    for (const { before, values, changed, problems } of touched) {
      const id = values[name];
      Object.assign(values, carried.get(Number(id)) ?? nothingCarried);
      if (typeof id !== 'number') continue;

      const target = targets?.get(id);
      // A target that has become inactive may stay in a record that already refers to it.
      const problem = changed.has(name) ? selectionError(field, id, target) : undefined;
      if (problem) {
        problems[name] = problem;
      } else if (within && !problems[within] && target?.parentId !== values[within]) {
        const parent = fieldOf(resource, within).label;
        const targetName = String(target?.shown.name);
        problems[name] = phrase('foreignReference', { field: field.label, name: targetName, parent });
      } else if (before) {
        const ownId = Number(before.id);
        if (name === resource.parent?.field && (await isChosenWithinParent(bound, writer, ownId)))
          problems[name] = phrase('parentInUse', { field: field.label });
        else if (field.target === resource.name && (await leadsBackTo(bound, writer, id, ownId)))
          problems[name] = phrase('circularReference', { field: field.label });
      }
    }
  },
});

/** What is restored may refer to a record that has been merged into another since, and then refers to that one. */
async function followMerges(
  { name, field }: BoundField<ReferenceField>,
  { db, dialect, catalogue }: Reader,
  edits: readonly Edit[],
): Promise<void> {
  const ids = edits.map(({ values }) => values[name]).filter((id) => typeof id === 'number');
  if (ids.length === 0) return;
  const { table } = catalogue.get(field.target);
  const merges = await db
    .selectFrom('former_name')
    .select(['former_id', 'record_id'])
    .where('resource', '=', table)
    .where(dialect.inList(sql.ref('former_id'), ids))
    .execute();
  for (const { values } of edits)
    values[name] = merges.findLast(({ former_id }) => former_id === values[name])?.record_id ?? values[name];
}

/** Returns true if a `within` field refers to this record, and so would no longer match if its parent changed. */
async function isChosenWithinParent(
  { resource }: BoundField,
  { db, catalogue }: Reader,
  id: number,
): Promise<boolean> {
  const referrers = catalogue.all
    .flatMap((other) => bindFields(other))
    .filter(({ field }) => isReference(field) && field.within && field.target === resource.name)
    .map(({ table, name }) => sql`select 1 from ${sql.id(table)} where ${sql.id(name)} = ${id}`);
  if (referrers.length === 0) return false;
  const { rows } = await sql`${sql.join(referrers, sql` union all `)} limit 1`.execute(db);
  return rows.length > 0;
}

/** Returns true if following a resource's reference to itself leads from the record `from` to the record `to`. */
export async function leadsBackTo(
  { table, name }: BoundField,
  { db }: Reader,
  from: number,
  to: number,
): Promise<boolean> {
  const { rows } = await sql`
    with recursive line (id) as (
      select id from ${sql.id(table)} where id = ${from}
      union select ${sql.id('t', name)} from ${sql.id(table)} t join line on line.id = t.id
    )
    select id from line where id = ${to}`.execute(db);
  return rows.length > 0;
}
