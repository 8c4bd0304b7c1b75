import type { Database, Db } from '../../db/database';
import { idInKey, isSameKey, linkKey, newLinkVersion } from '../../http/link-keys';
import type { Reader } from '../../records/core/reader';
import { Refusal } from '../../refusal';
import { mailTables } from './tables';

/** Stores which addresses have unsubscribed from notifications, and makes their unsubscribe links. */

/** Returns an address's unsubscribe link, or undefined if the address has already unsubscribed. */
export async function unsubscribeUrl(
  database: Database,
  { db, site }: Reader,
  address: string,
): Promise<string | undefined> {
  const recipient = await database.write((writing) =>
    mailTables(writing)
      .insertInto('recipient')
      .values({ address, is_unsubscribed: 0, link_version: newLinkVersion() })
      .onConflict((conflict) => conflict.column('address').doUpdateSet({ address }))
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
  return recipient.is_unsubscribed
    ? undefined
    : `${site.origin}/api/public/unsubscribe?key=${await linkKey(db, 'unsubscribe', recipient)}`;
}

/** Returns the recipient that an unsubscribe key belongs to, or refuses with a 404. */
export async function recipientWithKey(db: Db, key: string) {
  const recipient = await mailTables(db)
    .selectFrom('recipient')
    .selectAll()
    .where('id', '=', idInKey(key) ?? 0)
    .executeTakeFirst();
  if (recipient && isSameKey(key, await linkKey(db, 'unsubscribe', recipient))) return recipient;
  throw new Refusal(404, 'notFound');
}

export async function setUnsubscribed(db: Db, id: number, isUnsubscribed: boolean): Promise<void> {
  await mailTables(db)
    .updateTable('recipient')
    .set({ is_unsubscribed: Number(isUnsubscribed) })
    .where('id', '=', id)
    .execute();
}
