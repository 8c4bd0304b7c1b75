import { sql, type Compilable, type CompiledQuery } from 'kysely';
import type { Sql } from '../../db/database';
import { prepared } from '../../db/kysely-over';
import type { Reader } from '../core/reader';

/**
 * Runs a query whose only parameter is a list of ids or other keys. The query is compiled once for each `cacheKey`,
 * because compiling it takes longer than running it.
 */
export async function queryByIds<Row>(
  reader: Reader,
  [owner, name]: readonly [object, string],
  ids: readonly (string | number)[],
  build: (isInIds: (column: Sql) => Sql<boolean>) => Sql<Row> | Compilable<Row>,
): Promise<Row[]> {
  if (ids.length === 0) return [];
  const { db, dialect } = reader;
  // A single id has a form of its own, since PostgreSQL would plan a list of one again each time.
  const { one, many } = reader.remember(owner, name, () => {
    function compile(isInIds: (column: Sql) => Sql<boolean>): CompiledQuery {
      const query = build(isInIds).compile(db);
      if (query.parameters.length !== 1)
        throw new Error(`The query "${name}" has other parameters than its ids.`);
      return query;
    }
    return {
      one: compile((column) => sql`${column} = ${0}`),
      many: compile((column) => dialect.inList(column, [])),
    };
  });
  const query = ids.length === 1 ? prepared(one, ids) : prepared(many, [dialect.listParameter(ids)]);
  return (await db.executeQuery<Row>(query)).rows;
}
