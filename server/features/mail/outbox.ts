import { KEPT_DAYS } from '../../../contract/history';
import type { Resource } from '../../../resources/define/resource';
import { inDays } from '../../clock';
import type { Db, Sql } from '../../db/database';
import type { Reader, Writer } from '../../records/core/reader';
import { mailTables } from './tables';

/** Queues mail. A mail is queued in the transaction of the change that it reports, so neither is stored alone. */

declare module '../../records/core/rules' {
  interface Rules {
    /** Writes a notification that `queueNotification` has queued for a record, once it is due. */
    composeMail?(reader: Reader, notification: PendingNotification): Promise<ComposedMail>;
  }
}

interface MailTarget {
  resource: Resource;
  recordId: number;
  address: string;
}

export interface MailContent {
  subject: string;
  body: string;
}

/** A notification whose text is not written yet. `baseline` is the record's state before the first change. */
export interface PendingNotification {
  recordId: number;
  address: string;
  baseline: string;
}

/** A mail's text, or the reason why nothing is sent. */
export type ComposedMail = MailContent | 'corrected' | 'withdrawn' | 'unsubscribed';

/** Queues a finished mail, which is sent at once. */
export async function queueMail(
  writer: Writer,
  { subject, body, ...to }: MailTarget & MailContent,
): Promise<void> {
  await insertMail(writer, to, { subject, body, due_at: writer.now });
}

/** Queues a notification after a delay. Each further change restarts the delay, so several changes make one mail. */
export async function queueNotification(
  writer: Writer,
  { baseline, ...to }: MailTarget & { baseline: string },
): Promise<void> {
  const due_at = new Date(Date.parse(writer.now) + writer.config.mailDelaySeconds * 1000).toISOString();
  const { numUpdatedRows } = await mailTables(writer.db)
    .updateTable('outbox')
    .set({ due_at })
    .where('resource', '=', to.resource.table)
    .where('record_id', '=', to.recordId)
    .where('address', '=', to.address)
    .where('state', '=', 'waiting')
    .where('baseline', 'is not', null)
    .executeTakeFirst();
  if (numUpdatedRows === 0n) await insertMail(writer, to, { baseline, due_at });
}

/**
 * Drops the waiting notifications of a record that is back at `state`. They would otherwise report the record's next
 * change, even if staff chose not to notify.
 */
export async function dropRevertedNotifications(
  { db, now }: Writer,
  { table }: Resource,
  recordId: number,
  state: string,
): Promise<void> {
  await mailTables(db)
    .updateTable('outbox')
    .set({ state: 'dropped', error: 'corrected', due_at: now })
    .where((eb) => eb.and({ resource: table, record_id: recordId, state: 'waiting', baseline: state }))
    .execute();
}

async function insertMail(
  { db }: Writer,
  { resource, recordId, address }: MailTarget,
  rest: Partial<MailContent> & { baseline?: string; due_at: string },
) {
  await mailTables(db)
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

/** Deletes the mail about records that can no longer be restored. */
export async function deleteMailWhere(db: Db, isAboutRecords: Sql<boolean>): Promise<void> {
  await mailTables(db).deleteFrom('outbox').where(isAboutRecords).execute();
}

export async function deleteOldMail(db: Db): Promise<void> {
  await mailTables(db)
    .deleteFrom('outbox')
    .where('state', 'in', ['sent', 'failed', 'dropped'])
    .where('due_at', '<', inDays(-KEPT_DAYS.mail))
    .execute();
}
