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
import type { Reader } from '../core/reader';
import { ownColumn } from './plain';
import { bindFields, type ServerPart, type BoundField } from './server-part';
import type { PartOf } from './bound-fields';
import { readTargets, selectionError } from './targets';
import { foldedColumn } from './text';

/** Takes the way to the other types' parts, so that a list can be filtered by the fields that it carries. */
export const createReferencePart = (partOf: PartOf): ServerPart<ReferenceField> => ({
  columns: (name, field, tableOf) => [
    { name, type: 'integer', target: tableOf(field.target), derived: field.derived },
  ],
  indexes: ({ name, field }) => [{ columns: [name], sparse: field.when !== undefined }],

  select({ name, field }, { catalogue }) {
    const { table, title } = catalogue.get(field.target);
    const lookUp = (column: string) =>
      sql`(select ${sql.id('t', column)} from ${sql.id(table)} t where t.id = ${ownColumn(name)})`;
    return {
      [name]: ownColumn(name),
      [carriedKey(name, 'name')]: lookUp(title),
      ...Object.fromEntries(
        (field.carry ?? []).map((carried) => [carriedKey(name, carried), lookUp(carried)]),
      ),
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
      // A record that has become inactive may stay where it already is.
      const refusal = changed.has(name) ? selectionError(field, id, target) : undefined;
      if (refusal) {
        problems[name] = refusal;
      } else if (within && !problems[within] && target?.parentId !== values[within]) {
        const parent = fieldOf(resource, within).label;
        problems[name] = phrase('foreignReference', {
          field: field.label,
          name: String(target?.shown.name),
          parent,
        });
      } else if (
        before &&
        name === resource.parent?.field &&
        (await isChosenWithinParent(bound, writer, Number(before.id)))
      ) {
        problems[name] = phrase('parentInUse', { field: field.label });
      } else if (
        before &&
        field.target === resource.name &&
        (await leadsBackTo(bound, writer, id, Number(before.id)))
      ) {
        problems[name] = phrase('circularReference', { field: field.label });
      }
    }
  },
});

/** Whether any record has chosen this one within its parent, and would be left with a pair that does not match. */
async function isChosenWithinParent(
  { resource }: BoundField,
  { db, catalogue }: Reader,
  id: number,
): Promise<boolean> {
  const choosers = catalogue.all
    .flatMap((other) => bindFields(other))
    .filter(({ field }) => isReference(field) && field.within && field.target === resource.name)
    .map(({ table, name }) => sql`select 1 from ${sql.id(table)} where ${sql.id(name)} = ${id}`);
  if (choosers.length === 0) return false;
  const { rows } = await sql`${sql.join(choosers, sql` union all `)} limit 1`.execute(db);
  return rows.length > 0;
}

/** Whether following a resource's reference to itself, from one record, reaches another. */
async function leadsBackTo(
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
