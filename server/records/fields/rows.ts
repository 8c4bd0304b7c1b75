import { sql } from 'kysely';
import type { Values } from '../../../resources/define/fields/field-type';
import { isFilled, type RowsField } from '../../../resources/define/fields/rows';
import { newValues, type Edit } from '../core/edit';
import { queryByIds } from './query-by-ids';
import { joinedFilterField, type FilterField } from './filter-field';
import { encodeCells } from './cells';
import { attachEntries, entriesOf, ownTableName, replaceEntries } from './own-table';
import { tableColumns, decodeCells, indexesOf, selectionOf, type PartOf } from './bound-fields';
import { bindFields, type ServerPart, type BoundField } from './server-part';

const innerFields = (bound: BoundField<RowsField>) =>
  bindFields(bound.resource, ownTableName(bound), bound.field.fields);

/** Takes the way to the other types' parts, because it is built from them and stands in the same table. */
export function createRowsPart(partOf: PartOf): ServerPart<RowsField> {
  return {
    columns: () => [],
    ownTable: (bound, tableOf) => ({
      columns: tableColumns(partOf, innerFields(bound), tableOf),
      indexes: indexesOf(partOf, innerFields(bound)),
    }),
    select: () => ({}),

    async load(bound, reader, rows) {
      const inner = innerFields(bound);
      const entries = await queryByIds<{ owner_id: number }>(
        reader,
        [bound, 'entries'],
        rows.map(({ id }) => id),
        (isInIds) => sql`
        select r.owner_id, ${selectionOf(partOf, reader, inner)} from ${sql.id(ownTableName(bound))} r
        where ${isInIds(sql`r.owner_id`)} order by r.owner_id, r.id`,
      );
      decodeCells(partOf, reader, inner, entries);
      attachEntries(bound, rows, entries);
    },

    // A record matches when any of its entries does, in the first of their text fields.
    filterFields(bound, reader) {
      const inner = innerFields(bound)
        .flatMap((sub) => Object.values(partOf(sub.field).filterFields?.(sub, reader) ?? {}))
        .find(({ kind }) => kind === 'text');
      if (!inner) return {};
      const table = ownTableName(bound);
      const whereEach: FilterField['where'] = (test) =>
        sql`exists (select 1 from (select r.id) o where exists (select 1 from ${sql.id(table)} r where r.owner_id = o.id and ${inner.where(test)}))`;
      return {
        [bound.name]: {
          ...joinedFilterField(reader.dialect, sql`r.id`, table, 'owner_id', inner),
          whereEach,
        },
      };
    },

    searchText(bound) {
      const text = innerFields(bound)
        .map((sub) => partOf(sub.field).searchText?.(sub))
        .find(Boolean);
      return (
        text &&
        sql`(select (select string_agg(${text}, ${sql.lit('\n')}) from ${sql.id(ownTableName(bound))} r where r.owner_id = o.id) from (select r.id) o)`
      );
    },

    lookUp: (bound, loose) =>
      innerFields(bound)
        .map((sub) => partOf(sub.field).lookUp?.(sub, loose, 'owner_id'))
        .find(Boolean),

    async resolve(bound, writer, edits) {
      const touched = newValues(edits, bound.name);
      const inner = touched.flatMap((edit) => entryEdits(bound, edit));
      for (const sub of innerFields(bound)) await partOf(sub.field).resolve?.(sub, writer, inner);
      for (const { outer, at, problems } of inner) {
        for (const [name, problem] of Object.entries(problems))
          outer.problems[`${bound.name}.${at}.${name}`] = problem;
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
      for (const sub of innerFields(bound)) await partOf(sub.field).save?.(sub, writer, entries);
    },
  };
}

/** An edit for each entry. A value that any stored entry of the record already has counts as unchanged. */
function entryEdits(
  { name, field }: BoundField<RowsField>,
  outer: Edit,
): (Edit & { outer: Edit; at: number })[] {
  const stored = entriesOf(outer.before?.[name]);
  const isNew = (entry: Values, key: string) => !stored.some((old) => old[key] === entry[key]);
  return entriesOf(outer.values[name]).flatMap((values, at) => {
    const changed = new Set(Object.keys(field.fields).filter((key) => isNew(values, key)));
    return isFilled(values) ? [{ before: null, values, changed, problems: {}, outer, at }] : [];
  });
}
