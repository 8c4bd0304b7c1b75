import { mkdirSync, renameSync, rmSync } from 'node:fs';
import { stat } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type Sqlite from 'better-sqlite3';
import { withoutAccents } from '../../contract/folding';
import { Deadline, innerDeadline, waitFor } from '../deadline';
import type { Log } from '../log';
import { StartupError } from '../refusal';
import { IN_USE, type Database, type OpenOptions } from './database';
import { kyselyOver } from './kysely-over';
import { sqliteDialect } from './sqlite-dialect';
import { loadSqlite } from './sqlite-library';
import { createReadWorkers } from './sqlite-readers';
import { statementRunner } from './sqlite-statements';
import { createWriteQueue, WRITE_LOCK } from './write-queue';

const MAX_WAL_BYTES = 64 * 1024 * 1024;
const LOCK_RETRY_MS = 20;

export const sqliteFileIn = (dataDir: string) => join(dataDir, 'haluan.sqlite');

/** One connection writes and another reads, so a read sees only what is committed and never waits. */
export function openSqlite(dataDir: string, log: Log, { isExclusive }: OpenOptions = {}): Database {
  const file = sqliteFileIn(dataDir);
  const writer = openConnection(file, isExclusive);
  writer.pragma('busy_timeout = 0');
  const reader = isExclusive ? writer : openConnection(file);
  if (!isExclusive) reader.pragma('query_only = on');
  const readWorkers = createReadWorkers(file);

  const transaction = {
    run: statementRunner(writer),
    commit: async () => writer.exec('commit'),
    end: async () => void (writer.inTransaction && writer.exec('rollback')),
  };
  const { write, changeSchema, checkWrites, afterWrites } = createWriteQueue('sqlite', {
    async begin() {
      await innerDeadline(Deadline.current().answerMs).run(() => beginWrite(writer));
      return transaction;
    },
    // A long transaction writes its pages to the log as it goes.
    wasUsedWithin: async (ms) => (await stat(`${file}-wal`)).mtimeMs > Date.now() - ms,
  });

  return {
    dialect: sqliteDialect,
    db: kyselyOver('sqlite', statementRunner(reader)),
    slowDb: readWorkers.db,
    async snapshot(work) {
      const connection = openConnection(file);
      try {
        connection.exec('begin');
        return await work(kyselyOver('sqlite', statementRunner(connection)));
      } finally {
        connection.close();
      }
    },
    write,
    changeSchema: (work) =>
      changeSchema(
        (db) => work(db).then(() => checkForeignKeys(writer)),
        async (transact) => {
          const snapshot = saveSnapshotFile(writer, join(dataDir, 'snapshots'));
          // With foreign keys on, rebuilding a table deletes its children. The pragma only works outside a transaction.
          writer.pragma('foreign_keys = off');
          try {
            await transact();
            if (snapshot)
              log.info({ file: snapshot }, 'Saved a snapshot from before the change of the schema');
          } catch (error) {
            // Nothing has changed, and a service that is restarted again and again would fill the disk with copies.
            if (snapshot) rmSync(snapshot);
            throw error;
          } finally {
            writer.pragma('foreign_keys = on');
          }
        },
      ),
    checkWrites,
    close: () =>
      afterWrites(async () => {
        await readWorkers.close();
        reader.close();
        writer.close();
      }),
  };
}

const isSqliteError = (error: unknown, code = 'SQLITE_'): error is Error =>
  error instanceof Error && 'code' in error && String(error.code).startsWith(code);
const isBusy = (error: unknown): boolean => isSqliteError(error, 'SQLITE_BUSY');

function openConnection(file: string, isExclusive?: boolean): Sqlite.Database {
  let connection: Sqlite.Database | undefined;
  try {
    connection = new (loadSqlite().Library)(file, isExclusive ? { timeout: 1_000 } : {});
    // Every open connection holds a shared lock on the file, so the first statement fails while there is another.
    if (isExclusive) connection.pragma('locking_mode = exclusive');
    connection.pragma('journal_mode = wal');
    connection.pragma('synchronous = full');
    connection.pragma('foreign_keys = on');
    // After an import, the write-ahead log would otherwise stay as large as the import was.
    connection.pragma(`journal_size_limit = ${MAX_WAL_BYTES}`);
    connection.function('without_accents', { deterministic: true }, withoutAccents);
    return connection;
  } catch (error) {
    connection?.close();
    if (!isSqliteError(error)) throw error;
    if (isExclusive && isBusy(error)) throw new StartupError(IN_USE);
    throw new StartupError(`Cannot open ${file} in DATA_DIR: ${error.message}.`, { cause: error });
  }
}

/** Begins a transaction, and sleeps while another process writes. SQLite's own wait would block the event loop. */
async function beginWrite(connection: Sqlite.Database): Promise<void> {
  for (;;) {
    try {
      connection.exec('begin immediate');
      return;
    } catch (error) {
      if (!isBusy(error)) throw error;
      await waitFor(WRITE_LOCK, () => sleep(LOCK_RETRY_MS));
    }
  }
}

/** A snapshot gets its name only when it is whole. */
function saveSnapshotFile(connection: Sqlite.Database, folder: string): string | undefined {
  if (!connection.prepare('select 1 from sqlite_schema').get()) return undefined;
  mkdirSync(folder, { recursive: true });
  const file = join(folder, `haluan-${new Date().toISOString().replaceAll(':', '')}.sqlite`);
  const partial = `${file}.partial`;
  try {
    connection.prepare('vacuum into ?').run(partial);
    renameSync(partial, file);
  } finally {
    rmSync(partial, { force: true });
  }
  return file;
}

function checkForeignKeys(connection: Sqlite.Database): void {
  const broken = connection.prepare<[], { table: string; parent: string }>('pragma foreign_key_check').get();
  if (broken) {
    throw new StartupError(
      `The schema change would leave rows of "${broken.table}" without their "${broken.parent}", so it was undone.`,
    );
  }
}
