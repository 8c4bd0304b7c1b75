import { sql } from 'kysely';
import { phrase } from '../../../i18n/server/phrase';
import {
  carriedKey,
  carriedValues,
  isReference,
  type ReferenceField,
} from '../../../resources/define/fields/reference';
import { fieldOf } from '../../../resources/define/resource';
import { facetThrough, relatedTextFacet, valueFacet } from './filter-field';
import type { Reader } from '../records';
import { own } from './plain';
import { slotsOf, type ServerPart, type Slot } from './server-part';
import type { PartOf } from './slots';
import { readTargets, whyNotChosen } from './targets';
import { foldedColumn } from './text';

/** Takes the way to the other types' parts, so that a list can be filtered by the fields that it carries. */
export const referencePart = (partOf: PartOf): ServerPart<ReferenceField> => ({
  columns: (name, field, tableOf) => [
    { name, type: 'integer', target: tableOf(field.target), derived: field.derived },
  ],
  indexes: ({ name, field }) => [{ columns: [name], sparse: field.when !== undefined }],

  select({ name, field }, { catalogue }) {
    const { table, title } = catalogue.get(field.target);
    const lookUp = (column: string) =>
      sql`(select ${sql.id('t', column)} from ${sql.id(table)} t where t.id = ${own(name)})`;
    return {
      [name]: own(name),
      [carriedKey(name, 'name')]: lookUp(title),
      ...Object.fromEntries(
        (field.carry ?? []).map((carried) => [carriedKey(name, carried), lookUp(carried)]),
      ),
    };
  },

  facets({ name, field }, reader) {
    const target = reader.catalogue.get(field.target);
    const { table, title } = target;
    const carried = slotsOf(target)
      .filter((slot) => field.carry?.includes(slot.name))
      .flatMap((slot) => Object.entries(partOf(slot.field).facets?.(slot, reader) ?? {}))
      .map(([key, facet]) => [
        carriedKey(name, key),
        facetThrough(reader.dialect, own(name), table, 'id', facet),
      ]);
    return {
      ...Object.fromEntries(carried),
      [name]: valueFacet('number', own(name)),
      [carriedKey(name, 'name')]: relatedTextFacet(reader.dialect, name, table, foldedColumn(title)),
    };
  },

  async resolve(slot, writer, edits) {
    const { resource, name, field } = slot;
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
      const refusal = changed.has(name) ? whyNotChosen(field, id, target) : undefined;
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
        (await isChosenWithinParent(slot, writer, Number(before.id)))
      ) {
        problems[name] = phrase('parentInUse', { field: field.label });
      } else if (
        before &&
        field.target === resource.name &&
        (await leadsBackTo(slot, writer, id, Number(before.id)))
      ) {
        problems[name] = phrase('circularReference', { field: field.label });
      }
    }
  },
});

/** Whether any record has chosen this one within its parent, and would be left with a pair that does not match. */
async function isChosenWithinParent(
  { resource }: Slot,
  { db, catalogue }: Reader,
  id: number,
): Promise<boolean> {
  const choosers = catalogue.all
    .flatMap((other) => slotsOf(other))
    .filter(({ field }) => isReference(field) && field.within && field.target === resource.name)
    .map(({ table, name }) => sql`select 1 from ${sql.id(table)} where ${sql.id(name)} = ${id}`);
  if (choosers.length === 0) return false;
  const { rows } = await sql`${sql.join(choosers, sql` union all `)} limit 1`.execute(db);
  return rows.length > 0;
}

/** Whether following a resource's reference to itself, from one record, reaches another. */
async function leadsBackTo(
  { table, name }: Slot,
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
