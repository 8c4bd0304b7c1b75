import { sql } from 'kysely';
import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Phrase } from '../../i18n/server/phrase';
import { inMs } from '../clock';
import type { Database, Db } from '../db/database';
import { Refusal } from '../refusal';

/** So many tries for each key in a window of time. Past them, a 429 that says how long to wait. */

type LimitMessage = (secondsLeft: number) => Phrase;

function refuse(message: LimitMessage, msLeft: number): never {
  const seconds = Math.max(1, Math.ceil(msLeft / 1000));
  const { key, values } = message(seconds);
  throw new Refusal(429, key, values, { 'retry-after': String(seconds) });
}

/** What counts as one address. With IPv6, every home has a whole /64 to pick from. */
export function networkOf(address: string): string {
  const parsed = address.includes(':') && ipaddr.isValid(address) ? ipaddr.process(address) : undefined;
  if (!parsed) return address;
  return parsed instanceof ipaddr.IPv6
    ? `${parsed.parts
        .slice(0, 4)
        .map((part) => part.toString(16))
        .join(':')}::/64`
    : parsed.toString();
}

/** Counted by this process alone, for calls that must never wait for a write. */
export function memoryRateLimiter(points: number, windowSeconds: number, message: LimitMessage) {
  const counter = points < Infinity ? new RateLimiterMemory({ points, duration: windowSeconds }) : undefined;
  return {
    async take(key: string): Promise<void> {
      await counter?.consume(key).catch(({ msBeforeNext }: RateLimiterRes) => refuse(message, msBeforeNext));
    },
    /** Refuses if nothing is left, without taking anything. */
    async check(key: string): Promise<void> {
      const used = await counter?.get(key);
      if (used && used.consumedPoints >= points && used.msBeforeNext > 0) refuse(message, used.msBeforeNext);
    },
  };
}

/** Counted in the database, so that it holds across processes and restarts. */
export function databaseRateLimiter(
  database: Database,
  name: string,
  points: number,
  windowSeconds: number,
  message: LimitMessage,
) {
  const write: (work: Parameters<Database['write']>[0]) => Promise<unknown> =
    points < Infinity ? database.write : async () => undefined;

  async function check(key: string, db = database.db) {
    const row = await db
      .selectFrom('allowance')
      .selectAll()
      .where('key', '=', key)
      .where('ends_at', '>', inMs(0))
      .executeTakeFirst();
    if (row && row.used >= points) refuse(message, Date.parse(row.ends_at) - Date.now());
    return row;
  }

  return {
    async take(who: string): Promise<void> {
      const key = `${name} ${who}`;
      // Asked first without a turn to write, so that a flood that is refused anyway keeps no writer waiting.
      await check(key);
      await write(async (db) => {
        const row = await check(key, db);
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
