import { Kysely, PostgresDialect, sql } from 'kysely';
import pg from 'pg';
import pLimit from 'p-limit';
import type { Log } from '../log';
import { StartupError } from '../refusal';
import type { Database, Db } from './database';
import { postgresDialect as dialect } from './postgres-dialect';

/** The key of the advisory lock for writes: any number that no other program locks. This one is "HALU" in ASCII. */
const WRITE_LOCK = 0x48414c55;

export async function openPostgres(connectionString: string, log: Log): Promise<Database> {
  function createPool(max: number): Db {
    const pool = new pg.Pool({
      connectionString,
      max,
      types: typeParsers(),
      connectionTimeoutMillis: 30_000,
      // Compiling a list's query to machine code takes longer than running it.
      onConnect: (client): unknown => client.query('set jit = off'),
    });
    // Without listeners, a connection that the server drops would end the process.
    pool.on('error', (error) => log.warn({ err: error }, 'Lost an idle database connection'));
    pool.on('connect', (client) => client.on('error', () => undefined));
    return new Kysely({ dialect: new PostgresDialect({ pool }) });
  }
  const db = createPool(8);
  // Slow reads have a pool of their own, so that they cannot take every connection from tracking.
  const slowDb = createPool(4);

  try {
    await sql`select 1`.execute(db);
  } catch (error) {
    await db.destroy();
    const { message, code }: Partial<NodeJS.ErrnoException> = error instanceof Error ? error : {};
    throw new StartupError(`Cannot connect to DATABASE_URL: ${message || code}.`);
  }

  // The lock lets only one process write at a time. The queue keeps the writers of this process from filling the pool
  // while they wait for the lock.
  const enqueue = pLimit(1);
  const write: Database['write'] = (work) =>
    enqueue(() =>
      db.transaction().execute(async (transaction) => {
        await sql`select pg_advisory_xact_lock(${WRITE_LOCK})`.execute(transaction);
        return work(transaction);
      }),
    );
  const snapshot: Database['snapshot'] = (work) =>
    db.transaction().setIsolationLevel('repeatable read').setAccessMode('read only').execute(work);

  return {
    dialect,
    db,
    slowDb,
    snapshot,
    write,
    changeSchema: write,
    close: () => enqueue(() => slowDb.destroy().then(() => db.destroy())),
  };
}

/** Parses values into the form that SQLite returns. A day would otherwise become midnight in this machine's zone. */
function typeParsers(): pg.TypeOverrides {
  const { INT8, DATE, TIMESTAMPTZ } = pg.types.builtins;
  const parseTimestamp: (text: string) => Date = pg.types.getTypeParser(TIMESTAMPTZ);
  const parsers = new pg.TypeOverrides();
  parsers.setTypeParser(INT8, Number);
  parsers.setTypeParser(DATE, String);
  parsers.setTypeParser(TIMESTAMPTZ, (text) => parseTimestamp(text).toISOString());
  return parsers;
}
