import { createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { Db } from '../db/database';
import { preparedSql } from '../db/kysely-over';

/** Makes and checks the keys in links that open one row without a sign-in, such as a private tracking link. */

/** Keys are derived from this one secret and never stored, so no row, history entry or export can leak one. */
export async function ensureLinkSecret(db: Db): Promise<void> {
  await db
    .insertInto('secret')
    .values({ name: 'links', value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/**
 * Returns a random number that ties a key to its row. An id or a counter would not do, because their values are reused
 * after a backup is restored. Rows of format 1 have no version, or a count of their revocations.
 */
export function newLinkVersion(): number {
  return randomInt(1, 2 ** 31);
}

interface LinkedRow {
  id: number;
  link_version: number | null;
}

/** Gives an unguessable key to a row, valid for one `purpose` only. Changing `link_version` revokes the key. */
export type MakeKey = (purpose: string, row: LinkedRow) => string;

export async function linkKey(db: Db, purpose: string, row: LinkedRow): Promise<string> {
  return (await keyMaker(db))(purpose, row);
}

const READ_SECRET = preparedSql("select value from secret where name = 'links'", []);

/** Reads the secret once, for a caller that needs many keys. */
export async function keyMaker(db: Db): Promise<MakeKey> {
  const value = (await db.executeQuery<{ value: string }>(READ_SECRET)).rows[0]?.value;
  if (!value) throw new Error('The database has no secret for links.');
  return (purpose, { id, link_version }) => {
    const signature = createHmac('sha256', value)
      .update(`${purpose} ${id} ${link_version ?? 0}`)
      .digest('hex');
    return `${id.toString(36)}-${signature.slice(0, 32)}`;
  };
}

/** Returns the row id in a key, without verifying the key. */
export function idInKey(key: string): number | undefined {
  const [, id] = /^([\da-z]{1,9})-[\da-f]{32}$/.exec(key) ?? [];
  return id ? parseInt(id, 36) : undefined;
}

export function isSameKey(given: string, expected: string): boolean {
  return given.length === expected.length && timingSafeEqual(Buffer.from(given), Buffer.from(expected));
}
