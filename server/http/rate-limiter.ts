import { sql } from 'kysely';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Phrase } from '../../i18n/server/phrase';
import { inMs } from '../clock';
import type { Database, Db } from '../db/database';
import { Refusal } from '../refusal';

/** Limits the attempts for each key in a time window. Further attempts get a 429 that says how long to wait. */

type LimitMessage = (secondsLeft: number) => Phrase;

function throwTooManyRequests(message: LimitMessage, msLeft: number): never {
  const seconds = Math.max(1, Math.ceil(msLeft / 1000));
  const { key, values } = message(seconds);
  throw new Refusal(429, key, values, { 'retry-after': String(seconds) });
}

/** Returns the network that counts as one client. With IPv6 that is a /64, since every home has one to pick from. */
export function networkOf(address: string): string {
  const parsed = address.includes(':') && ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
  if (!parsed) return address;
  if (!(parsed instanceof ipaddr.IPv6)) return parsed.toString();
  const prefix = parsed.parts.slice(0, 4).map((part) => part.toString(16));
  return `${prefix.join(':')}::/64`;
}

/** Counts in this process's memory, for calls that must never wait for a database write. */
export function memoryRateLimiter(points: number, windowSeconds: number, message: LimitMessage) {
  const counter = points < Infinity ? new RateLimiterMemory({ points, duration: windowSeconds }) : undefined;
  return {
    async take(key: string): Promise<void> {
      await counter
        ?.consume(key)
        .catch(({ msBeforeNext }: RateLimiterRes) => throwTooManyRequests(message, msBeforeNext));
    },
    /** Refuses if the limit is reached, without counting an attempt. */
    async check(key: string): Promise<void> {
      const used = await counter?.get(key);
      if (used && used.consumedPoints >= points && used.msBeforeNext > 0)
        throwTooManyRequests(message, used.msBeforeNext);
    },
  };
}

/** Counts in the database, so that the limit applies across processes and restarts. */
export function databaseRateLimiter(
  database: Database,
  name: string,
  points: number,
  windowSeconds: number,
  message: LimitMessage,
) {
  const write: (work: Parameters<Database['write']>[0]) => Promise<unknown> =
    points < Infinity ? database.write : async () => undefined;

  async function checkLimit(key: string, db = database.db) {
    const row = await db
      .selectFrom('allowance')
      .selectAll()
      .where('key', '=', key)
      .where('ends_at', '>', inMs(0))
      .executeTakeFirst();
    if (row && row.used >= points) throwTooManyRequests(message, Date.parse(row.ends_at) - Date.now());
    return row;
  }

  return {
    async take(who: string): Promise<void> {
      const key = `${name} ${who}`;
      // The first check takes no write lock, so that a flood of refused requests keeps no writer waiting.
      await checkLimit(key);
      await write(async (db) => {
        const row = await checkLimit(key, db);
        const counted = { used: (row?.used ?? 0) + 1, ends_at: row?.ends_at ?? inMs(windowSeconds * 1000) };
        await db
          .insertInto('allowance')
          .values({ key, ...counted })
          .onConflict((conflict) => conflict.column('key').doUpdateSet(counted))
          .execute();
      });
    },
    giveBack: (who: string) =>
      write((db) =>
        db
          .updateTable('allowance')
          .set({ used: sql`used - 1` })
          .where('key', '=', `${name} ${who}`)
          .execute(),
      ),
    reset: (who: string) =>
      write((db) => db.deleteFrom('allowance').where('key', '=', `${name} ${who}`).execute()),
  };
}

export async function deleteExpiredCounts(db: Db): Promise<void> {
  await db.deleteFrom('allowance').where('ends_at', '<', inMs(0)).execute();
}
