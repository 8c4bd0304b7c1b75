import type Sqlite from 'better-sqlite3';
import type { QueryResult } from 'kysely';
import { yieldIfBusy } from '../event-loop';
import type { RunQuery } from './kysely-over';

export const CACHED_STATEMENTS = 500;
const WIDE_ROW_COLUMNS = 8;

type Statement = (parameters: readonly unknown[]) => QueryResult<unknown>;

/**
 * Runs queries on a connection, with their statements cached. SQLite answers without leaving the thread, so a long run
 * of queries would keep every other request waiting if it did not yield in between.
 */
export function statementRunner(connection: Sqlite.Database): RunQuery {
  const statements = new Map<string, Statement>();
  return async ({ sql, parameters }) => {
    let statement = statements.get(sql);
    if (!statement) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      statement = prepare(connection.prepare(sql));
      statements.set(sql, statement);
    }
    const result = statement(parameters);
    await yieldIfBusy();
    return result;
  };
}

function prepare(statement: Sqlite.Statement<unknown[], unknown[]>): Statement {
  if (!statement.reader) {
    return (parameters) => {
      const { changes, lastInsertRowid } = statement.run(parameters);
      return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
    };
  }
  const names = statement.columns().map(({ name }) => name);
  // `select *` may have other columns after a change of the schema.
  if (names.length < WIDE_ROW_COLUMNS || statement.source.includes('*'))
    return (parameters) => ({ rows: statement.all(parameters) });

  // better-sqlite3 builds each row object key by key in C++, which takes longer than the query. Copying a template
  // object is quicker.
  statement.raw();
  const nulls = Object.fromEntries(names.map((name) => [name, null]));
  const template: Record<string, unknown> = JSON.parse(JSON.stringify(nulls));
  return (parameters) => ({
    rows: statement.all(parameters).map((cells) => {
      const row = { ...template };
      names.forEach((name, index) => (row[name] = cells[index]));
      return row;
    }),
  });
}
