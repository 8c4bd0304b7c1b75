import { sql } from 'kysely';
import { isObject } from '../../../contract/envelope';
import { rowKeysOf, sharedPart, shownKey } from '../../../resources/define/fields';
import { isFilled, withOwnNames, type RowsField } from '../../../resources/define/fields/rows';
import { memoise } from '../../memoise';
import { editsWithNewValue, type Edit } from '../core/edit';
import { queryByIds } from './query-by-ids';
import { joinedFilterField, type FilterField } from './filter-field';
import { encodeCells } from './cells';
import { withKeptCells } from './kept-cells';
import { attachEntries, entriesOf, ownTableName, replaceEntries } from './own-table';
import { tableColumns, decodeCells, indexesOf, selectList, selectSource, type PartOf } from './bound-fields';
import { bindFieldsIn, type ServerPart, type BoundField } from './server-part';

const innerFields = memoise((bound: BoundField<RowsField>) =>
  bindFieldsIn(bound.resource, ownTableName(bound), bound.field.fields),
);

/** Rows are searched and filtered by the first of their fields that has words. */
const filteredField = (bound: BoundField<RowsField>) =>
  innerFields(bound).find(({ field }) => sharedPart(field).filter === 'text');

/**
 * A `rows` field stores a list of entries in a child table. `partOf` is passed in because the entries have fields of
 * other types, and importing the registry of types, which includes this one, would be a cycle.
 */
export function createRowsPart(partOf: PartOf): ServerPart<RowsField> {
  return {
    columns: () => [],
    ownTable: (bound, tableOf) => ({
      columns: tableColumns(partOf, innerFields(bound), tableOf),
      indexes: [
        ...indexesOf(partOf, innerFields(bound)),
        ...(bound.field.indexes ?? []).map((columns) => ({ columns })),
      ],
    }),
    // The record's own query says whether it has entries, so that an empty list costs no second query.
    select: (bound) => ({
      [bound.name]: sql`(select 1 from ${sql.id(ownTableName(bound))} e where e.owner_id = r.id limit 1)`,
    }),

    async load(bound, reader, rows) {
      const inner = innerFields(bound);
      const entries = await queryByIds<{ owner_id: number }>(
        reader,
        [bound, 'entries'],
        rows.filter((row) => row[bound.name]).map(({ id }) => id),
        (isInIds) => sql`
        select r.owner_id, ${selectList(partOf, reader, inner)}
        from ${selectSource(partOf, reader, ownTableName(bound), inner)}
        where ${isInIds(sql`r.owner_id`)} order by r.owner_id, r.id`,
      );
      decodeCells(partOf, reader, inner, entries);
      attachEntries(bound, rows, entries);
    },

    // A record matches when any of its entries does.
    filterFields(bound, reader) {
      const subfield = filteredField(bound);
      const inner =
        subfield &&
        partOf(subfield.field).filterFields?.(subfield, reader)[shownKey(subfield.name, subfield.field)];
      if (!inner) return {};
      const table = ownTableName(bound);
      const wherePerRow: FilterField['where'] = (test) =>
        sql`exists (select 1 from (select r.id) o where exists (select 1 from ${sql.id(table)} r where r.owner_id = o.id and ${inner.where(test)}))`;
      const joined = joinedFilterField(reader.dialect, sql`r.id`, table, 'owner_id', inner);
      return { [bound.name]: { ...joined, wherePerRow } };
    },

    searchText(bound) {
      const subfield = filteredField(bound);
      const text = subfield && partOf(subfield.field).searchText?.(subfield);
      return (
        text &&
        sql`(select (select string_agg(${text}, ${sql.lit('\n')}) from ${sql.id(ownTableName(bound))} r where r.owner_id = o.id) from (select r.id) o)`
      );
    },

    lookUp: (bound, looseText) =>
      innerFields(bound)
        .map((subfield) => partOf(subfield.field).lookUp?.(subfield, looseText, 'owner_id'))
        .find(Boolean),

    withStored(input, stored, field) {
      // A list far past its limit is about to be refused, and is not worth matching.
      if (!Array.isArray(input) || input.length > 2 * field.max) return input;
      const given = input.map((item: unknown) => (isObject(item) ? withOwnNames(field, item) : item));
      return withKeptCells(field.fields, given, entriesOf(stored));
    },

    async resolve(bound, writer, edits) {
      const touched = editsWithNewValue(edits, bound.name);
      const inner = touched.flatMap((edit) => entryEdits(bound, edit));
      for (const subfield of innerFields(bound))
        await partOf(subfield.field).resolve?.(subfield, writer, inner);
      for (const { outer, index, values, changed, problems } of inner) {
        const checked = Object.entries(bound.field.check?.(values, outer.values) ?? {});
        const all = { ...Object.fromEntries(checked.filter(([name]) => changed.has(name))), ...problems };
        for (const [name, problem] of Object.entries(all))
          if (problem) outer.problems[`${bound.name}.${index}.${name}`] = problem;
      }
      for (const { values } of touched) values[bound.name] = entriesOf(values[bound.name]).filter(isFilled);
    },

    async save(bound, writer, saved) {
      const columns = tableColumns(partOf, innerFields(bound), (name) => name);
      const entries = saved.flatMap((record) =>
        entriesOf(record.values[bound.name]).map((values): typeof record => ({ ...record, values })),
      );
      const cells = entries.map(({ id, values }) => ({ owner_id: id, ...encodeCells(columns, values) }));
      await replaceEntries(bound, writer, saved, cells);
      for (const subfield of innerFields(bound))
        await partOf(subfield.field).save?.(subfield, writer, entries);
    },
  };
}

/**
 * Returns an edit for each entry. A value that any stored entry of the record already has counts as unchanged, and keeps
 * what was read with it, such as a reference's name.
 */
function entryEdits(
  { name, field }: BoundField<RowsField>,
  outer: Edit,
): (Edit & { outer: Edit; index: number })[] {
  const stored = entriesOf(outer.before?.[name]);
  const subfields = Object.entries(field.fields);
  return entriesOf(outer.values[name]).flatMap((values, index) => {
    if (!isFilled(values)) return [];
    const changed = new Set<string>();
    for (const [key, subfield] of subfields) {
      const old = stored.find((entry) => entry[key] === values[key]);
      if (!old) changed.add(key);
      else if (shownKey(key, subfield) !== key)
        for (const each of rowKeysOf(key, subfield)) values[each] = old[each];
    }
    return { before: null, values, changed, problems: {}, outer, index };
  });
}
