import { sql } from 'kysely';
import type { Db, Dialect } from '../db/database';
import type { FilterField } from './fields/filter-field';

interface SortQuery {
  table: string;
  reference: NonNullable<FilterField['sortByReference']>;
  descending?: boolean;
  count: number;
}

/**
 * Returns the first ids of a whole table, sorted by the name of a referenced record. A plain sort would look up a name
 * for every record. This skips through the column's index to find its few distinct values, sorts those by name, and
 * then reads the records of each.
 */
export async function firstIdsByReferenceName(
  db: Db,
  dialect: Dialect,
  { table, reference, descending, count }: SortQuery,
): Promise<number[]> {
  const from = sql.id(table);
  const column = sql.id(reference.column);
  const direction = sql.raw(descending ? 'desc' : 'asc');
  const { rows: values } = await sql<{ value: number | null; name: string | null }>`
    with recursive used (value) as (
      select min(${column}) from ${from}
      union all select (select min(${column}) from ${from} where ${column} > used.value) from used where used.value is not null
    )
    select value, ${reference.nameOf(sql`used.value`)} as name
    from used order by name ${direction} nulls last`.execute(db);

  const valuesByName = new Map<string | null, (number | null)[]>();
  for (const { name, value } of values) valuesByName.set(name, [...(valuesByName.get(name) ?? []), value]);

  const ids: number[] = [];
  for (const group of valuesByName.values()) {
    const targetIds = group.filter((value) => value !== null);
    const tests = [];
    if (targetIds.length === 1) tests.push(sql`${column} = ${targetIds[0]}`);
    if (targetIds.length > 1) tests.push(dialect.inList(column, targetIds));
    if (group.includes(null)) tests.push(sql`${column} is null`);
    const { rows } = await sql<{ id: number }>`select id from ${from} where ${sql.join(tests, sql` or `)}
      order by id ${direction} limit ${sql.lit(count - ids.length)}`.execute(db);
    if (ids.push(...rows.map(({ id }) => id)) >= count) break;
  }
  return ids;
}
