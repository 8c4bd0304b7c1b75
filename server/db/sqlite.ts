import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Sqlite from 'better-sqlite3';
import { Kysely, sql, SqliteDialect, type SqliteStatement } from 'kysely';
import pLimit from 'p-limit';
import type { Log } from '../log';
import { StartupError } from '../refusal';
import type { Database, Db, Dialect, StoredColumn } from './database';
import { threadedReads } from './sqlite-readers';
import { sqliteTextIndex } from './text-index';

const CACHED_STATEMENTS = 500;
const WIDE_ROW = 8;
const LOG_BYTES = 64 * 1024 * 1024;
const LOCK_TIMEOUT_MS = 120_000;

const dialect: Dialect = {
  types: { integer: 'integer', text: 'text', day: 'date', instant: 'timestamp' },
  binaryCollation: '',
  idColumn: 'integer primary key autoincrement',
  placeholder: () => '?',
  inList: (value, list) => sql`${value} in (select value from json_each(${JSON.stringify(list)}))`,
  listParameter: JSON.stringify,
  inSubquery: (value, query) => sql`${value} in (${query})`,
  textIndex: sqliteTextIndex,
  rowsOf: (rows, columns) =>
    sql`select ${sql.join(columns.map(({ name }) => sql`value ->> ${sql.lit(name)} as ${sql.id(name)}`))} from json_each(${JSON.stringify(rows)})`,

  // Its counters are rolled back with the rest.
  markIds: async () => async () => undefined,

  async lastIds(db) {
    const { rows } = await sql<{ name: string; seq: number }>`select name, seq from sqlite_sequence`.execute(
      db,
    );
    return new Map(rows.map(({ name, seq }) => [name, seq]));
  },

  async setLastId(db, table, id) {
    await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
    await sql`insert into sqlite_sequence (name, seq) values (${table}, cast(${id} as integer))`.execute(db);
  },

  dropTable: (db, table) => db.schema.dropTable(table).ifExists().execute(),
  checksReferencesAtOnce: false,
  likeAnyCase: (value, pattern) => sql`${value} like ${pattern} escape '\\'`,

  async storedColumns(db) {
    const { rows } = await sql<StoredColumn>`
      select t.name as "table", c.name, lower(c.type) as type,
        (select k."table" from pragma_foreign_key_list(t.name) k where k."from" = c.name) as target
      from sqlite_schema t, pragma_table_info(t.name) c
      where t.type = 'table'`.execute(db);
    return rows;
  },

  async storedIndexes(db) {
    const { rows } = await sql<{ table: string; name: string }>`
      select tbl_name as "table", name from sqlite_schema where type = 'index'`.execute(db);
    return rows;
  },
};

/** One connection writes and another reads, so a read sees only what is committed and never waits. */
export function openSqlite(dataDir: string, log: Log): Database {
  const file = join(dataDir, 'haluan.sqlite');
  const writing = connect(file);
  writing.pragma('busy_timeout = 0');
  const reading = connect(file);
  reading.pragma('query_only = on');
  const [writeDb, readDb] = [withStatementCache(writing), withStatementCache(reading)];
  const threads = threadedReads({ file, cachedStatements: CACHED_STATEMENTS });
  const enqueue = pLimit(1);

  async function transact<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    await begin(writing);
    try {
      const result = await work(writeDb);
      writing.exec('commit');
      return result;
    } finally {
      if (writing.inTransaction) writing.exec('rollback');
    }
  }

  return {
    dialect,
    db: readDb,
    slowDb: threads.db,
    async snapshot(work) {
      const connection = connect(file);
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
        snapshot(writing, join(dataDir, 'snapshots'), log);
        // With foreign keys on, rebuilding a table deletes its children. The pragma only works outside a transaction.
        writing.pragma('foreign_keys = off');
        try {
          await transact(async (db) => {
            await work(db);
            checkForeignKeys(writing);
          });
        } finally {
          writing.pragma('foreign_keys = on');
        }
      }),

    close: () =>
      enqueue(async () => {
        await threads.close();
        reading.close();
        writing.close();
      }),
  };
}

function connect(file: string): Sqlite.Database {
  try {
    const connection = new Sqlite(file);
    connection.pragma('journal_mode = wal');
    connection.pragma('synchronous = full');
    connection.pragma('foreign_keys = on');
    // After an import, the log would otherwise stay as large as the import was.
    connection.pragma(`journal_size_limit = ${LOG_BYTES}`);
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
      statement = withQuickRows(connection.prepare(text));
      statements.set(text, statement);
    }
    return statement;
  };
  return new Kysely({
    dialect: new SqliteDialect({ database: { prepare, close: () => connection.close() } }),
  });
}

/** The library makes a wide row an object key by key, in C++, which takes longer than the query. Copying a pattern does not. */
function withQuickRows(statement: Sqlite.Statement<unknown[], unknown[]>): SqliteStatement {
  if (!statement.reader) return statement;
  const names = statement
    .raw()
    .columns()
    .map(({ name }) => name);
  // `select *` may have other columns after a change of the schema.
  if (names.length < WIDE_ROW || statement.source.includes('*')) return statement.raw(false);
  const pattern: Record<string, unknown> = JSON.parse(
    JSON.stringify(Object.fromEntries(names.map((name) => [name, null]))),
  );
  const all = (parameters: readonly unknown[]) =>
    statement.all(parameters).map((cells) => {
      const row = { ...pattern };
      names.forEach((name, at) => (row[name] = cells[at]));
      return row;
    });
  return {
    reader: true,
    all,
    run: (parameters) => statement.run(parameters),
    iterate: (parameters) => all(parameters).values(),
  };
}

/** Another process may be writing. SQLite's own wait would block the event loop, so this one sleeps instead. */
async function begin(connection: Sqlite.Database): Promise<void> {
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

function snapshot(connection: Sqlite.Database, folder: string, log: Log): void {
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
