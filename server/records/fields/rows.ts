import { sql } from 'kysely';
import type { Values } from '../../../resources/define/fields/field-type';
import { isFilled, type RowsField } from '../../../resources/define/fields/rows';
import { newValues, type Edit } from '../core/edit';
import { queryByIds } from './query-by-ids';
import { facetThrough, type Facet } from './filter-field';
import { encodeCells } from './cells';
import { distribute, entriesOf, ownTableName, replaceEntries } from './own-table';
import { columnsOf, decodeSlots, indexesOf, selectionOf, type PartOf } from './slots';
import { slotsOf, type ServerPart, type Slot } from './server-part';

const innerSlots = (slot: Slot<RowsField>) => slotsOf(slot.resource, ownTableName(slot), slot.field.fields);

/** Takes the way to the other types' parts, because it is built from them and stands in the same table. */
export function rowsPart(partOf: PartOf): ServerPart<RowsField> {
  return {
    columns: () => [],
    ownTable: (slot, tableOf) => ({
      columns: columnsOf(partOf, innerSlots(slot), tableOf),
      indexes: indexesOf(partOf, innerSlots(slot)),
    }),
    select: () => ({}),

    async load(slot, reader, rows) {
      const inner = innerSlots(slot);
      const entries = await queryByIds<{ owner_id: number }>(
        reader,
        [slot, 'entries'],
        rows.map(({ id }) => id),
        (isAmong) => sql`
        select r.owner_id, ${selectionOf(partOf, reader, inner)} from ${sql.id(ownTableName(slot))} r
        where ${isAmong(sql`r.owner_id`)} order by r.owner_id, r.id`,
      );
      decodeSlots(partOf, reader, inner, entries);
      distribute(slot, rows, entries);
    },

    // A record matches when any of its entries does, in the first of their text fields.
    facets(slot, reader) {
      const inner = innerSlots(slot)
        .flatMap((sub) => Object.values(partOf(sub.field).facets?.(sub, reader) ?? {}))
        .find(({ kind }) => kind === 'text');
      if (!inner) return {};
      const table = ownTableName(slot);
      const whereEach: Facet['where'] = (test) =>
        sql`exists (select 1 from (select r.id) o where exists (select 1 from ${sql.id(table)} r where r.owner_id = o.id and ${inner.where(test)}))`;
      return {
        [slot.name]: { ...facetThrough(reader.dialect, sql`r.id`, table, 'owner_id', inner), whereEach },
      };
    },

    searchText(slot) {
      const text = innerSlots(slot)
        .map((sub) => partOf(sub.field).searchText?.(sub))
        .find(Boolean);
      return (
        text &&
        sql`(select (select string_agg(${text}, ${sql.lit('\n')}) from ${sql.id(ownTableName(slot))} r where r.owner_id = o.id) from (select r.id) o)`
      );
    },

    lookUp: (slot, loose) =>
      innerSlots(slot)
        .map((sub) => partOf(sub.field).lookUp?.(sub, loose, 'owner_id'))
        .find(Boolean),

    async resolve(slot, writer, edits) {
      const touched = newValues(edits, slot.name);
      const inner = touched.flatMap((edit) => entryEdits(slot, edit));
      for (const sub of innerSlots(slot)) await partOf(sub.field).resolve?.(sub, writer, inner);
      for (const { outer, at, problems } of inner) {
        for (const [name, problem] of Object.entries(problems))
          outer.problems[`${slot.name}.${at}.${name}`] = problem;
      }
      for (const { values } of touched) values[slot.name] = entriesOf(values[slot.name]).filter(isFilled);
    },

    async save(slot, writer, saved) {
      const columns = columnsOf(partOf, innerSlots(slot), (name) => name);
      const entries = saved.flatMap((record) =>
        entriesOf(record.values[slot.name]).map((values): typeof record => ({ ...record, values })),
      );
      const cells = entries.map(({ id, values }) => ({ owner_id: id, ...encodeCells(columns, values) }));
      await replaceEntries(slot, writer, saved, cells);
      for (const sub of innerSlots(slot)) await partOf(sub.field).save?.(sub, writer, entries);
    },
  };
}

/** An edit for each entry. A value that any stored entry of the record already has counts as unchanged. */
function entryEdits({ name, field }: Slot<RowsField>, outer: Edit): (Edit & { outer: Edit; at: number })[] {
  const stored = entriesOf(outer.before?.[name]);
  const isNew = (entry: Values, key: string) => !stored.some((old) => old[key] === entry[key]);
  return entriesOf(outer.values[name]).flatMap((values, at) => {
    const changed = new Set(Object.keys(field.fields).filter((key) => isNew(values, key)));
    return isFilled(values) ? [{ before: null, values, changed, problems: {}, outer, at }] : [];
  });
}
