import { createHmac, randomBytes, randomInt, timingSafeEqual } from 'node:crypto';
import type { Db } from '../db/database';

/** The keys in links that open one row without a sign-in, such as a private tracking link. */

/** Keys are worked out from one secret and never stored, so no row, history entry or export can hold one. */
export async function ensureLinkSecret(db: Db): Promise<void> {
  await db
    .insertInto('secret')
    .values({ name: 'links', value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/**
 * What ties a key to its row. An id alone would not: after a backup is restored, the ids given since are given again.
 * A count would not either, for the same reason. Rows of format 1 have none, or a count of their revocations.
 */
export function newLinkVersion(): number {
  return randomInt(1, 2 ** 31);
}

/** An unguessable key to a row, good for one `purpose` only. Another `link_version` gives another key, which is how one is revoked. */
export async function linkKey(
  db: Db,
  purpose: string,
  { id, link_version }: { id: number; link_version: number | null },
): Promise<string> {
  const { value } = await db
    .selectFrom('secret')
    .select('value')
    .where('name', '=', 'links')
    .executeTakeFirstOrThrow();
  const signature = createHmac('sha256', value)
    .update(`${purpose} ${id} ${link_version ?? 0}`)
    .digest('hex');
  return `${id.toString(36)}-${signature.slice(0, 32)}`;
}

/** The id that a key claims to be for. */
export function idInKey(key: string): number | undefined {
  const [, id] = /^([\da-z]{1,9})-[\da-f]{32}$/.exec(key) ?? [];
  return id ? parseInt(id, 36) : undefined;
}

export function isSameKey(given: string, right: string): boolean {
  return given.length === right.length && timingSafeEqual(Buffer.from(given), Buffer.from(right));
}
