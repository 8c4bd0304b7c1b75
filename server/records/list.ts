import { sql } from 'kysely';
import type { Filter } from '../../contract/filters';
import type { Resource } from '../../resources/define/resource';
import { Refusal } from '../refusal';
import type { Reader } from './core/reader';
import { filterFieldsOf, filterOn, select, type Selected, type Selection } from './selection';
import { firstByName } from './sort-by-name';

export interface Ordering {
  /** Records that pass this come before all others. */
  first?: Filter;
  sort: readonly { column: string; descending?: boolean }[];
  limit: number;
  offset?: number;
}

/** So many records by id are read at once, however large the table. */
const NEAR_THE_TOP = 5_000;

export async function countRecords(
  reader: Reader,
  resource: Resource,
  selection: Selection,
): Promise<number> {
  return countSelected(reader, resource, await select(reader, resource, selection));
}

/** Only ids are paged, so names are looked up for the rows of one page and no others. */
export async function listIds(
  reader: Reader,
  resource: Resource,
  query: Selection & Ordering,
): Promise<number[]> {
  return idsIn(reader, resource, await select(reader, resource, query), query);
}

/** Both at once, from one selection. */
export async function pageOfIds(reader: Reader, resource: Resource, query: Selection & Ordering) {
  const selected = await select(reader, resource, query);
  const [total, ids] = await Promise.all([
    countSelected(reader, resource, selected),
    idsIn(reader, resource, selected, query),
  ]);
  return { total, ids };
}

/** The records that have any of these values in a field. Text is given loosened for a look-up, and otherwise folded. */
export async function idsWithValues(
  reader: Reader,
  resource: Resource,
  name: string,
  values: readonly (string | number)[],
): Promise<number[]> {
  const filterField = filterFieldsOf(reader, resource).get(name);
  const holds =
    (filterField?.loosely ?? filterField)?.where((value) => reader.dialect.inList(value, values)) ??
    sql`false`;
  const { rows } = await sql<{
    id: number;
  }>`select r.id from ${sql.id(resource.table)} r where ${holds} order by r.id`.execute(reader.db);
  return rows.map(({ id }) => id);
}

async function countSelected(
  reader: Reader,
  { table }: Resource,
  { source, isWholeTable, db }: Selected,
): Promise<number> {
  const kept = isWholeTable
    ? await reader
        .rulesFor(table)
        .findLast(({ total }) => total)
        ?.total?.(reader)
    : undefined;
  return (
    kept ??
    (await sql<{ total: number }>`select count(*) as total from ${source}`.execute(db)).rows[0]?.total ??
    0
  );
}

async function idsIn(
  reader: Reader,
  resource: Resource,
  selected: Selected,
  ordering: Ordering,
): Promise<number[]> {
  const { sort, first, limit, offset = 0 } = ordering;
  const filterFields = filterFieldsOf(reader, resource);
  const order = sort.map(({ column, descending }) => {
    const { sortBy, neverEmpty } = filterFields.get(column) ?? {};
    if (!sortBy) {
      const known = [...filterFields].filter(([, filterField]) => filterField.sortBy).map(([name]) => name);
      throw new Refusal(400, 'unknownSortColumn', { name: column, known });
    }
    return sql`${sortBy} ${sql.raw(descending ? 'desc' : 'asc')}${sql.raw(neverEmpty ? '' : ' nulls last')}`;
  });
  if (first) order.unshift(sql`(${filterOn(reader, resource, first)}) is true desc`);
  // Ties are settled by id, so that no row stands on two pages.
  if (sort.at(-1)?.column !== 'id')
    order.push(sql`r.id ${sql.raw(sort.at(-1)?.descending ? 'desc' : 'asc')}`);

  const isTopOfTable = selected.isWholeTable && limit + offset <= NEAR_THE_TOP;
  const [{ column = '', descending = false } = {}] = sort;
  const by =
    resource.large && isTopOfTable && !first && sort.length === 1 && filterFields.get(column)?.sortsThrough;
  if (by)
    return (
      await firstByName(selected.db, reader.dialect, {
        table: resource.table,
        by,
        descending,
        count: limit + offset,
      })
    ).slice(offset);

  const isQuick = isTopOfTable && order.length === 1;
  // As parameters, the two numbers would make SQLite plan the query again each time.
  const { rows } = await sql<{ id: number }>`
    select r.id from ${selected.source} order by ${sql.join(order)} limit ${sql.lit(limit)} offset ${sql.lit(offset)}`.execute(
    isQuick ? reader.db : selected.db,
  );
  return rows.map(({ id }) => id);
}
