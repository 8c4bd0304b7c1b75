import type { Cells, Db, Dialect } from './database';
import { preparedSql } from './kysely-over';

const ROWS_PER_STATEMENT = 100;

interface Target {
  db: Db;
  dialect: Dialect;
}

/** Inserts rows that all have the keys of the first, and returns their ids in the same order. */
export async function insertRows(target: Target, table: string, rows: readonly Cells[]): Promise<number[]> {
  const ids: number[] = [];
  for (const statement of insertStatements(target.dialect, table, rows, 'returning id'))
    for (const { id } of (await target.db.executeQuery<{ id: number }>(statement)).rows) ids.push(id);
  // `returning` promises no order, but ids rise in the order of insertion.
  return ids.sort((a, b) => a - b);
}

/** Like `insertRows`, for a caller that needs no ids. */
export async function appendRows(target: Target, table: string, rows: readonly Cells[]): Promise<void> {
  for (const statement of insertStatements(target.dialect, table, rows))
    await target.db.executeQuery(statement);
}

/** The statements are written out here because the query builder spends longer on them than the database does. */
function* insertStatements(dialect: Dialect, table: string, rows: readonly Cells[], returning = '') {
  const columns = Object.keys(rows[0] ?? {});
  const statementFor = (length: number) => {
    const tuples = Array.from({ length }, (_, row) =>
      columns.map((_name, column) => dialect.placeholder(row * columns.length + column + 1)).join(),
    );
    return `insert into "${table}" ("${columns.join('","')}") values (${tuples.join('),(')}) ${returning}`;
  };
  const fullStatement = rows.length >= ROWS_PER_STATEMENT ? statementFor(ROWS_PER_STATEMENT) : '';

  for (let start = 0; start < rows.length; start += ROWS_PER_STATEMENT) {
    const chunk = rows.slice(start, start + ROWS_PER_STATEMENT);
    const parameters = [];
    for (const row of chunk) for (const column of columns) parameters.push(row[column] ?? null);
    const statement = chunk.length === ROWS_PER_STATEMENT ? fullStatement : statementFor(chunk.length);
    yield preparedSql(statement, parameters);
  }
}
