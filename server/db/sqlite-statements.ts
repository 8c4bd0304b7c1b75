import { runInThisContext } from 'node:vm';
import type Sqlite from 'better-sqlite3';
import type { QueryResult } from 'kysely';
import { yieldIfBusy } from '../event-loop';
import type { Query, RunQuery } from './kysely-over';

export const CACHED_STATEMENTS = 500;
const WIDE_ROW_COLUMNS = 8;

type Statement = (parameters: readonly unknown[]) => QueryResult<unknown>;

/**
 * Runs queries on a connection, with their statements cached. SQLite answers without leaving the thread, so a long run
 * of queries would keep every other request waiting if it did not yield in between.
 */
export function statementRunner(connection: Sqlite.Database): RunQuery {
  const statements = new Map<string, Statement>();
  return async (query) => {
    const { sql, parameters } = query;
    let statement = statements.get(sql);
    if (!statement) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      statement = prepare(connection, query);
      statements.set(sql, statement);
    }
    const result = statement(parameters);
    const pause = yieldIfBusy();
    if (pause) await pause;
    return result;
  };
}

function prepare(connection: Sqlite.Database, { sql, isPrepared }: Query): Statement {
  const statement = connection.prepare<unknown[], unknown[]>(sql);
  if (!statement.reader) {
    return (parameters) => {
      const { changes, lastInsertRowid } = statement.run(parameters);
      return { rows: [], numAffectedRows: BigInt(changes), insertId: BigInt(lastInsertRowid) };
    };
  }
  const names = statement.columns().map(({ name }) => name);
  const isAsJson = isPrepared && statement.readonly && names.length > 1;
  // `select *` may have other columns after a change of the schema.
  if ((!isAsJson && names.length < WIDE_ROW_COLUMNS) || /(?<!\()\*/.test(sql))
    return (parameters) => ({ rows: statement.all(parameters) });

  const toRow = rowMaker(names);
  if (!isAsJson) {
    statement.raw();
    return (parameters) => ({ rows: statement.all(parameters).map(toRow) });
  }

  // Records are read most of all, and as one JSON text a row, they leave SQLite in two thirds of the time.
  const columns = names.map((_name, index) => `c${index}`).join();
  const asJson = connection
    .prepare<unknown[], string>(
      `with found (${columns}) as (${sql}) select json_array(${columns}) from found`,
    )
    .pluck();
  return (parameters) => ({ rows: asJson.all(parameters).map((text) => toRow(JSON.parse(text))) });
}

/**
 * Returns a function that turns a row's cells into an object. Adding sixty keys one by one, as better-sqlite3 does, takes
 * longer than the query, so the function is an object literal. Only the statement's column names go into its source.
 */
function rowMaker(names: readonly string[]): (cells: readonly unknown[]) => object {
  const properties = names.map((name, index) => `${JSON.stringify(name)}: cells[${index}]`);
  return runInThisContext(`(cells) => ({ ${properties.join()} })`);
}
