import ipaddr from 'ipaddr.js';
import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Phrase } from '../../i18n/server/phrase';
import { inMs } from '../clock';
import type { Db } from '../db/database';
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

/**
 * Counts in the database, so that the limit applies across processes and restarts. Check before a write, so that a
 * flood of refused requests keeps no writer waiting, and again inside it, so that parallel attempts count too.
 */
export function databaseRateLimiter(
  name: string,
  points: number,
  windowSeconds: number,
  message: LimitMessage,
) {
  const windowMs = windowSeconds * 1000;

  async function check(db: Db, who: string) {
    if (points === Infinity) return undefined;
    const row = await db
      .selectFrom('allowance')
      .selectAll()
      .where('key', '=', `${name} ${who}`)
      .where('ends_at', '>', inMs(0))
      // A window that ends later than this was opened while the clock was ahead.
      .where('ends_at', '<', inMs(2 * windowMs))
      .executeTakeFirst();
    if (row && row.used >= points) throwTooManyRequests(message, Date.parse(row.ends_at) - Date.now());
    return row;
  }

  return {
    /** Refuses if the limit is reached. */
    check,
    /** Refuses if the limit is reached, and otherwise counts an attempt. */
    async take(db: Db, who: string): Promise<void> {
      if (points === Infinity) return;
      const row = await check(db, who);
      const counted = { used: (row?.used ?? 0) + 1, ends_at: row?.ends_at ?? inMs(windowMs) };
      await db
        .insertInto('allowance')
        .values({ key: `${name} ${who}`, ...counted })
        .onConflict((conflict) => conflict.column('key').doUpdateSet(counted))
        .execute();
    },
    reset: (db: Db, who: string) => db.deleteFrom('allowance').where('key', '=', `${name} ${who}`).execute(),
  };
}

export async function deleteExpiredCounts(db: Db): Promise<void> {
  await db.deleteFrom('allowance').where('ends_at', '<', inMs(0)).execute();
}
