import { CompiledQuery } from 'kysely';
import type { Cells, Db, Dialect } from './database';

const ROWS_PER_STATEMENT = 100;

/**
 * Inserts rows that all have the keys of the first, and returns their ids in the same order.
 * The statement is written out here because the query builder spends longer on it than the database does.
 */
export async function insertRows(
  { db, dialect }: { db: Db; dialect: Dialect },
  table: string,
  rows: readonly Cells[],
): Promise<number[]> {
  const columns = Object.keys(rows[0] ?? {});
  const statementFor = (length: number) => {
    const tuples = Array.from({ length }, (_, row) =>
      columns.map((_name, column) => dialect.placeholder(row * columns.length + column + 1)).join(),
    );
    return `insert into "${table}" ("${columns.join('","')}") values (${tuples.join('),(')}) returning id`;
  };
  const fullStatement = rows.length >= ROWS_PER_STATEMENT ? statementFor(ROWS_PER_STATEMENT) : '';

  const ids: number[] = [];
  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    const chunk = rows.slice(start, start + ROWS_PER_STATEMENT);
    const parameters = [];
    for (const row of chunk) for (const column of columns) parameters.push(row[column] ?? null);
    const statement = chunk.length === ROWS_PER_STATEMENT ? fullStatement : statementFor(chunk.length);
    const result = await db.executeQuery<{ id: number }>(CompiledQuery.raw(statement, parameters));
    for (const { id } of result.rows) ids.push(id);
  }
  // `returning` promises no order, but ids rise in the order of insertion.
  return ids.sort((a, b) => a - b);
}
