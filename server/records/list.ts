import { sql } from 'kysely';
import type { Filter } from '../../contract/filters';
import type { Resource } from '../../resources/define/resource';
import { Refusal } from '../refusal';
import type { Reader } from './core/reader';
import { filterCondition, filterFieldsOf } from './filter-fields';
import { isIndexRange } from './index-range';
import { select, type Selected, type Selection } from './selection';
import { firstIdsByReferenceName } from './sort-by-name';

export interface Ordering {
  /** Records that match this filter come before all others. */
  first?: Filter;
  sort: readonly { column: string; descending?: boolean }[];
  /** The caller has named no column, so the order that a filter's rule gives comes before `sort`. */
  isDefaultSort?: boolean;
  limit: number;
  offset?: number;
}

/** A page within this many records of the top is quick to read by id, however large the table. */
const TOP_ROWS = 5_000;

/** Up to this many index entries are counted and sorted sooner than another thread could be asked to. */
const SHORT_RANGE = 10_000;

const sortedBy = ({ sort }: Ordering) => sort.map(({ column }) => column);

export async function countRecords(
  reader: Reader,
  resource: Resource,
  selection: Selection,
): Promise<number> {
  return countSelected(reader, resource, await select(reader, resource, selection));
}

/** Returns the ids of one page of a list. Paging only ids means that names are looked up for that page alone. */
export async function listIds(
  reader: Reader,
  resource: Resource,
  query: Selection & Ordering,
): Promise<number[]> {
  return sortedIds(reader, resource, await select(reader, resource, query, sortedBy(query)), query);
}

/** Returns the total and the ids of one page, building the selection only once. */
export async function pageOfIds(reader: Reader, resource: Resource, query: Selection & Ordering) {
  const selected = await select(reader, resource, query, sortedBy(query));
  if (resource.large && !query.first && isIndexRange(resource, query, sortedBy(query))) {
    const countSource = sql`(select 1 from ${selected.source} limit ${sql.lit(SHORT_RANGE + 1)}) entries`;
    const quick = { ...selected, countSource, db: reader.db };
    const total = await countSelected(reader, resource, quick);
    if (total <= SHORT_RANGE) return { total, ids: await sortedIds(reader, resource, quick, query) };
  }
  if (selected.db === reader.db && !selected.isWholeTable && !query.offset) {
    // A first page that is not full is the whole list, which need not be counted.
    const ids = await sortedIds(reader, resource, selected, query);
    const total = ids.length < query.limit ? ids.length : await countSelected(reader, resource, selected);
    return { total, ids, annotate: selected.annotate };
  }
  const [total, ids] = await Promise.all([
    countSelected(reader, resource, selected),
    sortedIds(reader, resource, selected, query),
  ]);
  return { total, ids, annotate: selected.annotate };
}

/**
 * Returns the ids of the records that have any of these values in a field. Pass text through `loosen` for a `lookup`
 * field, and through `fold` for any other.
 */
export async function idsWithValues(
  reader: Reader,
  resource: Resource,
  name: string,
  values: readonly (string | number)[],
): Promise<number[]> {
  const filterField = filterFieldsOf(reader, resource).get(name);
  const field = filterField?.looseMatch ?? filterField;
  const matches = field?.where((value) => reader.dialect.inList(value, values)) ?? sql`false`;
  const { rows } = await sql<{ id: number }>`
    select r.id from ${sql.id(resource.table)} r where ${matches} order by r.id`.execute(reader.db);
  return rows.map(({ id }) => id);
}

async function countSelected(reader: Reader, { table }: Resource, selected: Selected): Promise<number> {
  const rules = reader.rulesFor(table).findLast(({ total }) => total);
  const quickTotal = selected.isWholeTable ? await rules?.total?.(reader) : undefined;
  if (quickTotal !== undefined) return quickTotal;
  const count = sql<{
    total: number;
  }>`select count(*) as total from ${selected.countSource ?? selected.source}`;
  return (await count.execute(selected.db)).rows[0]?.total ?? 0;
}

async function sortedIds(
  reader: Reader,
  resource: Resource,
  selected: Selected,
  ordering: Ordering,
): Promise<number[]> {
  const { sort, first, isDefaultSort, limit, offset = 0 } = ordering;
  const filterFields = filterFieldsOf(reader, resource);
  const order = sort.map(({ column, descending }) => {
    const { sortBy, neverEmpty } = filterFields.get(column) ?? {};
    if (!sortBy) {
      const known = [...filterFields].filter(([, filterField]) => filterField.sortBy).map(([name]) => name);
      throw new Refusal(400, 'unknownSortColumn', { name: column, known });
    }
    return sql`${sortBy} ${sql.raw(descending ? 'desc' : 'asc')}${sql.raw(neverEmpty ? '' : ' nulls last')}`;
  });
  if (isDefaultSort) order.unshift(...(selected.orderBy ?? []));
  if (first) order.unshift(sql`(${filterCondition(reader, resource, first)}) is true desc`);
  // Ties are broken by id, so that no row appears on two pages.
  if (sort.at(-1)?.column !== 'id')
    order.push(sql`r.id ${sql.raw(sort.at(-1)?.descending ? 'desc' : 'asc')}`);

  const isTopOfTable = selected.isWholeTable && limit + offset <= TOP_ROWS;
  const [{ column = '', descending = false } = {}] = sort;
  const reference = filterFields.get(column)?.sortByReference;
  if (reference && resource.large && isTopOfTable && !first && sort.length === 1) {
    const query = { table: resource.table, reference, descending, count: limit + offset };
    return (await firstIdsByReferenceName(selected.db, reader.dialect, query)).slice(offset);
  }

  const db = isTopOfTable && order.length === 1 ? reader.db : selected.db;
  // The limit and offset are literals, because as parameters they would make SQLite plan the query again each time.
  const { rows } = await sql<{ id: number }>`
    select r.id from ${selected.source} order by ${sql.join(order)}
    limit ${sql.lit(limit)} offset ${sql.lit(offset)}`.execute(db);
  return rows.map(({ id }) => id);
}
