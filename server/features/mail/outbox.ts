import { sql } from 'kysely';
import type { Resource } from '../../../resources/define/resource';
import type { Writer } from '../../records/records';

/** Mail is queued in the transaction of what it tells of, so neither is stored without the other. */

interface Addressed {
  resource: Resource;
  recordId: number;
  address: string;
}

export interface MailContent {
  subject: string;
  body: string;
}

/** News of a record, not yet put into words. `baseline` is how the record stood before the first change. */
export interface PendingNotification {
  recordId: number;
  address: string;
  baseline: string;
}

/** A letter, or why there is none to send. */
export type ComposedMail = MailContent | 'corrected' | 'withdrawn' | 'unsubscribed';

/** It goes at once. */
export async function queueMail(
  writer: Writer,
  { subject, body, ...to }: Addressed & MailContent,
): Promise<void> {
  await insert(writer, to, { subject, body, due_at: writer.now });
}

/** It waits, and each further change makes it wait again, so that several changes are one mail. */
export async function queueNotification(
  writer: Writer,
  { baseline, ...to }: Addressed & { baseline: string },
): Promise<void> {
  const due_at = new Date(Date.parse(writer.now) + writer.config.mailDelaySeconds * 1000).toISOString();
  const { numUpdatedRows } = await writer.db
    .updateTable('outbox')
    .set({ due_at })
    .where('resource', '=', to.resource.table)
    .where('record_id', '=', to.recordId)
    .where('address', '=', to.address)
    .where(sql<boolean>`state = 'waiting' and baseline is not null`)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) await insert(writer, to, { baseline, due_at });
}

/** News that waits although its record is back at this state would otherwise tell of the next change, wanted or not. */
export async function dropRevertedNotifications(
  { db, now }: Writer,
  { table }: Resource,
  recordId: number,
  state: string,
): Promise<void> {
  await db
    .updateTable('outbox')
    .set({ state: 'dropped', error: 'corrected', due_at: now })
    .where(
      sql<boolean>`resource = ${table} and record_id = ${recordId} and state = 'waiting' and baseline = ${state}`,
    )
    .execute();
}

async function insert(
  { db }: Writer,
  { resource, recordId, address }: Addressed,
  rest: Partial<MailContent> & { baseline?: string; due_at: string },
) {
  await db
    .insertInto('outbox')
    .values({
      resource: resource.table,
      record_id: recordId,
      address,
      state: 'waiting',
      attempts: 0,
      ...rest,
    })
    .execute();
}
