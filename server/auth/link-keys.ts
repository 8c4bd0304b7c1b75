import { createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import type { Db } from '../db/database';

/** What a key opens. */
type Purpose = 'shipment' | 'unsubscribe';

/** Keys are worked out from one secret and never stored, so no row, history entry or export can hold one. */
export async function ensureLinkSecret(db: Db): Promise<void> {
  await db
    .insertInto('secret')
    .values({ name: 'links', value: randomBytes(32).toString('base64url') })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

/** An unguessable key to a row. Another `version` gives another key, which is how one is revoked. */
export async function linkKey(db: Db, purpose: Purpose, id: number, version = 0): Promise<string> {
  const { value } = await db
    .selectFrom('secret')
    .select('value')
    .where('name', '=', 'links')
    .executeTakeFirstOrThrow();
  const signature = createHmac('sha256', value).update(`${purpose} ${id} ${version}`).digest('hex');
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
