import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Kysely, SqliteDialect, type SqliteStatement } from 'kysely';
import pLimit from 'p-limit';
import type { Log } from '../log';
import { StartupError } from '../refusal';
import type { Database, Db } from './database';
import { createReadWorkers } from './sqlite-readers';
import { sqliteDialect as dialect } from './sqlite-dialect';

const CACHED_STATEMENTS = 500;
const WIDE_ROW_COLUMNS = 8;
const MAX_WAL_BYTES = 64 * 1024 * 1024;
const LOCK_TIMEOUT_MS = 120_000;

/** One connection writes and another reads, so a read sees only what is committed and never waits. */
export function openSqlite(dataDir: string, log: Log): Database {
  const file = join(dataDir, 'haluan.sqlite');
  const writeConnection = openConnection(file);
  writeConnection.pragma('busy_timeout = 0');
  const readConnection = openConnection(file);
  readConnection.pragma('query_only = on');
  const writeDb = withStatementCache(writeConnection);
  const readWorkers = createReadWorkers({ file, cachedStatements: CACHED_STATEMENTS });
  const enqueue = pLimit(1);

  async function transact<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    await beginWrite(writeConnection);
    try {
      const result = await work(writeDb);
      writeConnection.exec('commit');
      return result;
    } finally {
      if (writeConnection.inTransaction) writeConnection.exec('rollback');
    }
  }

  return {
    dialect,
    db: withStatementCache(readConnection),
    slowDb: readWorkers.db,
    async snapshot(work) {
      const connection = openConnection(file);
      try {
        connection.exec('begin');
        return await work(withStatementCache(connection));
      } finally {
        connection.close();
      }
    },
    write: (work) => enqueue(() => transact(work)),

    changeSchema: (work) =>
      enqueue(async () => {
        saveSnapshotFile(writeConnection, join(dataDir, 'snapshots'), log);
        // With foreign keys on, rebuilding a table deletes its children. The pragma only works outside a transaction.
        writeConnection.pragma('foreign_keys = off');
        try {
          await transact(async (db) => {
            await work(db);
            checkForeignKeys(writeConnection);
          });
        } finally {
          writeConnection.pragma('foreign_keys = on');
        }
      }),

    close: () =>
      enqueue(async () => {
        await readWorkers.close();
        readConnection.close();
        writeConnection.close();
      }),
  };
}

function openConnection(file: string): Sqlite.Database {
  try {
    const connection = new Sqlite(file);
    connection.pragma('journal_mode = wal');
    connection.pragma('synchronous = full');
    connection.pragma('foreign_keys = on');
    // After an import, the write-ahead log would otherwise stay as large as the import was.
    connection.pragma(`journal_size_limit = ${MAX_WAL_BYTES}`);
    return connection;
  } catch (error) {
    if (!(error instanceof Sqlite.SqliteError)) throw error;
    throw new StartupError(`Cannot open ${file} in DATA_DIR: ${error.message}.`);
  }
}

function withStatementCache(connection: Sqlite.Database): Db {
  const statements = new Map<string, SqliteStatement>();
  const prepare = (text: string): SqliteStatement => {
    let statement = statements.get(text);
    if (!statement) {
      if (statements.size >= CACHED_STATEMENTS) statements.clear();
      statement = withFastWideRows(connection.prepare(text));
      statements.set(text, statement);
    }
    return statement;
  };
  return new Kysely({
    dialect: new SqliteDialect({ database: { prepare, close: () => connection.close() } }),
  });
}

/**
 * Speeds up wide rows. better-sqlite3 builds each row object key by key in C++, which takes longer than the query.
 * Copying a template object is quicker.
 */
function withFastWideRows(statement: Sqlite.Statement<unknown[], unknown[]>): SqliteStatement {
  if (!statement.reader) return statement;
  const names = statement
    .raw()
    .columns()
    .map(({ name }) => name);
  // `select *` may have other columns after a change of the schema.
  if (names.length < WIDE_ROW_COLUMNS || statement.source.includes('*')) return statement.raw(false);
  const nulls = Object.fromEntries(names.map((name) => [name, null]));
  const template: Record<string, unknown> = JSON.parse(JSON.stringify(nulls));
  const all = (parameters: readonly unknown[]) =>
    statement.all(parameters).map((cells) => {
      const row = { ...template };
      names.forEach((name, index) => (row[name] = cells[index]));
      return row;
    });
  return {
    reader: true,
    all,
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => all(parameters).values(),
  };
}

/** Begins a transaction, and sleeps while another process writes. SQLite's own wait would block the event loop. */
async function beginWrite(connection: Sqlite.Database): Promise<void> {
  const deadline = Date.now() + LOCK_TIMEOUT_MS;
  for (;;) {
    try {
      connection.exec('begin immediate');
      return;
    } catch (error) {
      const isBusy = error instanceof Sqlite.SqliteError && error.code.startsWith('SQLITE_BUSY');
      if (!isBusy || Date.now() > deadline) throw error;
      await sleep(20);
    }
  }
}

function saveSnapshotFile(connection: Sqlite.Database, folder: string, log: Log): void {
  if (!connection.prepare('select 1 from sqlite_schema').get()) return;
  mkdirSync(folder, { recursive: true });
  const file = join(folder, `haluan-${new Date().toISOString().replaceAll(':', '')}.sqlite`);
  connection.prepare('vacuum into ?').run(file);
  log.info({ file }, 'Saved a snapshot before changing the schema');
}

function checkForeignKeys(connection: Sqlite.Database): void {
  const broken = connection.prepare<[], { table: string; parent: string }>('pragma foreign_key_check').get();
  if (broken) {
    throw new StartupError(
      `The schema change would leave rows of "${broken.table}" without their "${broken.parent}", so it was undone.`,
    );
  }
}
