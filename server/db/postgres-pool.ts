import pg from 'pg';
import { waitFor, type Awaited } from '../deadline';
import type { Log } from '../log';
import type { RunQuery } from './kysely-over';

const CONNECTION = { name: 'a connection to PostgreSQL', message: 'databaseDown' } as const;
const ANSWER = { name: 'an answer from PostgreSQL', message: 'databaseDown' } as const;

/** Each takes memory in every connection. Any further statement is planned each time. */
const PREPARED_STATEMENTS = 400;
/** After so many queries a transaction stops using stored plans, since an import can outgrow a plan for a small table. */
const SHORT_TRANSACTION = 100;

export interface PoolSettings {
  connectionString: string;
  /** How long one connection may take to open. */
  timeoutMs: number;
  /** The SQL that each new connection runs first. */
  setUp: string;
  log: Log;
}

export type Pool = ReturnType<typeof createPool>;

/** A pool in which every wait ends at the current deadline. A connection that has not answered by then is closed. */
export function createPool(
  { connectionString, timeoutMs, setUp, log }: PoolSettings,
  options: pg.PoolConfig,
) {
  const setUpQuery = { text: setUp, query_timeout: timeoutMs };
  const pool = new pg.Pool({
    connectionString,
    types: typeParsers(),
    connectionTimeoutMillis: timeoutMs,
    pipeline: true,
    keepAlive: true,
    keepAliveInitialDelayMillis: 30_000,
    onConnect: (client): unknown => client.query(setUpQuery),
    ...options,
  });
  // Without listeners, a connection that the server drops would end the process.
  pool.on('error', (error) => log.warn({ err: error }, 'Lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => undefined));

  const statementNames = new Map<string, string>();
  function statementName(sql: string): string | undefined {
    if (!statementNames.has(sql) && statementNames.size < PREPARED_STATEMENTS)
      statementNames.set(sql, `haluan_${statementNames.size}`);
    return statementNames.get(sql);
  }

  async function connect() {
    let connecting: Promise<pg.PoolClient> | undefined;
    const releaseWhenItComes = () => void connecting?.then((late) => late.release()).catch(() => undefined);
    const client = await waitFor(CONNECTION, () => (connecting = pool.connect()), releaseWhenItComes);
    let isReleased = false;

    /** With `isBroken`, the connection is closed, which rolls back its transaction. */
    function release(isBroken = false): void {
      if (isReleased) return;
      // Left to itself, a pipelining client would wait for its answers before it closes.
      if (isBroken) client.connection.stream.destroy();
      client.release(isBroken);
      isReleased = true;
    }

    let lastQuery: Promise<unknown> | undefined;
    function query(config: pg.QueryConfig, awaited: Awaited = ANSWER): Promise<pg.QueryResult> {
      const wait = (start: () => Promise<pg.QueryResult>) => waitFor(awaited, start, () => release(true));
      // A query behind another is sent at once, but its time begins only when PostgreSQL gets to it.
      async function waitAfter(earlier: Promise<unknown>) {
        const answer = sendTogether(client, config);
        answer.catch(() => undefined);
        await earlier;
        return wait(() => answer);
      }
      const result =
        lastQuery && !isReleased ? waitAfter(lastQuery) : wait(() => sendTogether(client, config));
      const settle = () => void (lastQuery === settled && (lastQuery = undefined));
      const settled: Promise<unknown> = result.then(settle, settle);
      lastQuery = settled;
      return result;
    }

    let queries = 0;
    const run: RunQuery = async ({ sql, parameters, isPrepared }) => {
      const name = isPrepared && ++queries <= SHORT_TRANSACTION ? statementName(sql) : undefined;
      const { command, rowCount, rows = [] } = await query({ name, text: sql, values: [...parameters] });
      return { rows, numAffectedRows: command === 'SELECT' ? undefined : BigInt(rowCount ?? 0) };
    };
    return { query, run, release };
  }

  const run: RunQuery = async (query) => {
    const connection = await connect();
    return connection.run(query).finally(() => connection.release());
  };

  return { connect, run, end: () => pool.end() };
}

/** Holds a query back until the running code has to wait, so that all that it sends until then is one packet. */
function sendTogether(client: pg.PoolClient, config: pg.QueryConfig) {
  const { stream } = client.connection;
  stream.cork();
  process.nextTick(() => stream.uncork());
  return client.query(config);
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
