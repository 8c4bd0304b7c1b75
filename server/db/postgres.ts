import { sql } from 'kysely';
import { Deadline } from '../deadline';
import type { Log } from '../log';
import { StartupError, Unavailable } from '../refusal';
import { IN_USE, type Database, type OpenOptions } from './database';
import { kyselyOver } from './kysely-over';
import { postgresDialect } from './postgres-dialect';
import { unawaitedChanges } from './postgres-pipeline';
import { createPool, type Pool } from './postgres-pool';
import { createWriteQueue, WRITE_LOCK, type OpenWrite } from './write-queue';

/** The keys of advisory locks are any numbers that no other program locks. The first is "HALU" in ASCII. */
const WRITE_KEY = 0x48414c55;
/** Every connection shares this lock, and a restore takes it alone. */
const IN_USE_KEY = WRITE_KEY + 1;

const LOCK_NOT_AVAILABLE = '55P03';
const LONGEST_IDLE_WRITE_MS = 60_000;
const RECONNECT_MS = 5_000;

export async function openPostgres(
  { connectionString, timeoutMs }: { connectionString: string; timeoutMs: number },
  log: Log,
  { isExclusive }: OpenOptions = {},
): Promise<Database> {
  // Compiling a list's query to machine code takes longer than running it, and the parsers expect ISO dates.
  // Without a timeout of its own, PostgreSQL would go on with a query that was given up, and keep its connection.
  // A process that has just stopped may hold its lock for a moment longer.
  const setUp = `set jit = off; set datestyle = 'ISO, MDY'; set statement_timeout = ${timeoutMs + 500};
    set local lock_timeout = '1s';
    select pg_advisory_lock${isExclusive ? '' : '_shared'}(${IN_USE_KEY})`;
  const settings = { connectionString, timeoutMs, setUp, log };

  // This connection stays open, so that a restore sees a server that has nothing to do.
  const lasting = createPool(settings, { max: 1, idleTimeoutMillis: 0 });
  const connectLasting = async () => (await lasting.connect()).release();
  await connectLasting().catch(async (error: NodeJS.ErrnoException) => {
    await lasting.end();
    throw new StartupError(connectionProblem(error, isExclusive));
  });
  const reconnecting = isExclusive
    ? undefined
    : setInterval(() => connectLasting().catch(() => undefined), RECONNECT_MS).unref();

  const pool = isExclusive ? lasting : createPool(settings, { max: 8 });
  // Slow reads have a pool of their own, so that they cannot take every connection from tracking.
  const slowPool = isExclusive ? lasting : createPool(settings, { max: 4 });
  const db = kyselyOver('postgres', pool.run);
  const { write, changeSchema, checkWrites, afterWrites } = createWriteQueue('postgres', {
    begin: () => beginWrite(pool),
    async wasUsedWithin(ms) {
      const { rows } = await sql`
        select 1 from pg_locks join pg_stat_activity using (pid)
        where locktype = 'advisory' and objid = ${WRITE_KEY} and granted and datname = current_database()
          and state_change > now() - ${ms} * interval '1 millisecond'`.execute(db);
      return rows.length > 0;
    },
  });

  return {
    dialect: postgresDialect,
    db,
    slowDb: kyselyOver('postgres', slowPool.run),
    async snapshot(work) {
      const transaction = await begin(pool, 'begin isolation level repeatable read read only');
      return work(kyselyOver('postgres', transaction.run)).finally(transaction.end);
    },
    write,
    changeSchema,
    checkWrites,
    close: () =>
      afterWrites(async () => {
        clearInterval(reconnecting);
        await Promise.all([...new Set([lasting, pool, slowPool])].map((each) => each.end()));
      }),
  };
}

/**
 * PostgreSQL is told the deadline too. It then stops waiting for the lock when this process does, and frees the lock by
 * itself if this process falls silent.
 */
function beginWrite(pool: Pool): Promise<OpenWrite> {
  const ms = Math.max(1, Math.ceil(Deadline.current().msLeftForAnswer));
  const statements = `begin; set local lock_timeout = ${ms}; set local statement_timeout = ${ms + 500};
    set local idle_in_transaction_session_timeout = ${Math.min(ms, LONGEST_IDLE_WRITE_MS)};
    select pg_advisory_xact_lock(${WRITE_KEY})`;
  return begin(pool, statements, WRITE_LOCK).catch((error: NodeJS.ErrnoException) => {
    throw error.code === LOCK_NOT_AVAILABLE
      ? new Unavailable(WRITE_LOCK.message, `The time ran out while waiting for ${WRITE_LOCK.name}.`)
      : error;
  });
}

async function begin(pool: Pool, statements: string, awaited?: typeof WRITE_LOCK): Promise<OpenWrite> {
  const { query, run, release } = await pool.connect();
  let isCommitted = false;
  const end = async () => {
    if (!isCommitted) await query({ text: 'rollback' }).catch(() => release(true));
    release();
  };
  await query({ text: statements }, awaited).catch(async (error: unknown) => {
    await end();
    throw error;
  });
  const changes = unawaitedChanges(run);
  async function commit() {
    await changes.settle();
    const { command } = await query({ text: 'commit' });
    // After a failed statement, PostgreSQL answers a commit without an error.
    if (command === 'ROLLBACK') throw new Error('A statement failed, so the write was rolled back.');
    isCommitted = true;
  }
  return { run: changes.run, commit, end };
}

function connectionProblem({ message, code = '' }: NodeJS.ErrnoException, isExclusive?: boolean): string {
  if (code === LOCK_NOT_AVAILABLE)
    return isExclusive
      ? IN_USE
      : 'A backup is being restored into this database. Start again when it is done.';
  const advice = /CERT|SIGNATURE/.test(code)
    ? " Add sslrootcert=<file> with your provider's certificate to DATABASE_URL."
    : '';
  return `Cannot connect to DATABASE_URL: ${(message || code).replace(/\.$/, '')}.${advice}`;
}
