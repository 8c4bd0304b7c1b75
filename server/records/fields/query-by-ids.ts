import type { Compilable, CompiledQuery } from 'kysely';
import type { Sql } from '../../db/database';
import type { Reader } from '../core/reader';

/**
 * Runs a query whose only parameter is a list of ids. The query is compiled once for each `cacheKey`, because
 * compiling it takes longer than running it.
 */
export async function queryByIds<Row>(
  reader: Reader,
  cacheKey: readonly [object, string],
  ids: readonly number[],
  build: (isInIds: (column: Sql) => Sql<boolean>) => Sql<Row> | Compilable<Row>,
): Promise<Row[]> {
  const { db, dialect } = reader;
  const compiled: CompiledQuery<Row> = reader.remember(...cacheKey, () => {
    const query = build((column) => dialect.inList(column, [])).compile(db);
    if (query.parameters.length !== 1)
      throw new Error(`The query "${cacheKey[1]}" has other parameters than its ids.`);
    return query;
  });
  return (await db.executeQuery<Row>({ ...compiled, parameters: [dialect.listParameter(ids)] })).rows;
}
