import { sql } from 'kysely';
import type { Db, Dialect } from '../db/database';
import type { FilterField } from './fields/filter-field';

interface Wanted {
  table: string;
  by: NonNullable<FilterField['sortsThrough']>;
  descending?: boolean;
  count: number;
}

/**
 * The first ids of a whole table by the name of what its records refer to. Sorting would look up a name for every record.
 * This hops through the column's index from one value to the next, orders those few, and takes records from each in turn.
 */
export async function firstByName(
  db: Db,
  dialect: Dialect,
  { table, by, descending, count }: Wanted,
): Promise<number[]> {
  const [from, column, way] = [sql.id(table), sql.id(by.column), sql.raw(descending ? 'desc' : 'asc')];
  const { rows: values } = await sql<{ value: number | null; name: string | null }>`
    with recursive used (value) as (
      select min(${column}) from ${from}
      union all select (select min(${column}) from ${from} where ${column} > used.value) from used where used.value is not null
    )
    select value, ${by.nameOf(sql`used.value`)} as name from used order by name ${way} nulls last`.execute(
    db,
  );

  const namesakes = new Map<string | null, (number | null)[]>();
  for (const { name, value } of values) namesakes.set(name, [...(namesakes.get(name) ?? []), value]);

  const ids: number[] = [];
  for (const group of namesakes.values()) {
    const known = group.filter((value) => value !== null);
    const tests = [
      ...(known.length === 1
        ? [sql`${column} = ${known[0]}`]
        : known.length > 1
          ? [dialect.inList(column, known)]
          : []),
      ...(known.length < group.length ? [sql`${column} is null`] : []),
    ];
    const { rows } = await sql<{ id: number }>`select id from ${from} where ${sql.join(tests, sql` or `)}
      order by id ${way} limit ${sql.lit(count - ids.length)}`.execute(db);
    if (ids.push(...rows.map(({ id }) => id)) >= count) break;
  }
  return ids;
}
