import { sql } from 'kysely';
import { KEPT_DAYS } from '../../../contract/history';
import type { CustomerLanguage } from '../../../contract/label';
import type { Resource } from '../../../resources/define/resource';
import { inDays } from '../../clock';
import type { Db, Sql } from '../../db/database';
import { updateRows } from '../../db/update-rows';
import type { Reader, Writer } from '../../records/core/reader';
import type { MailLayout } from './mail-html';
import { mailTables } from './tables';

/** Queues mail. A mail is queued in the transaction of the change that it reports, so neither is stored alone. */

declare module '../../records/core/rules' {
  interface Rules {
    /** Writes a notification that `queueNotification` has queued for a record, once it is due. */
    composeMail?(reader: Reader, notification: PendingNotification): Promise<ComposedMail>;
    /** Writes one mail for all of an address's notifications that are due. It gives each that mail, or why it is left out. */
    composeJointMail?(reader: Reader, notifications: readonly PendingNotification[]): Promise<ComposedMail[]>;
  }
}

interface MailTarget {
  resource: Resource;
  recordId: number;
  address: string;
}

export interface MailContent {
  subject: string;
  /** The plain-text part. */
  body: string;
  /** What the HTML part shows. Without it, that shows `body`. */
  layout?: MailLayout;
  language?: CustomerLanguage;
}

/** A notification whose text is not written yet. `baseline` is the record's state before the first change. */
export interface PendingNotification {
  recordId: number;
  address: string;
  baseline: string;
  /** What `noteChanges` has said since it was queued. */
  changes: Changes;
}

/** Whether to tell of a change, by a name that the record's rules give it. */
export type Changes = Record<string, boolean>;

/** A mail's text, or the reason why nothing is sent. */
export type ComposedMail = MailContent | 'corrected' | 'silenced' | 'withdrawn' | 'unsubscribed';

/** Queues a finished mail, which is sent at once. */
export async function queueMail(
  writer: Writer,
  { subject, body, ...to }: MailTarget & Pick<MailContent, 'subject' | 'body'>,
): Promise<void> {
  await insertMail(writer, to, { subject, body, due_at: writer.now });
}

/** Queues a notification after a delay. Each further change restarts the delay, so several changes make one mail. */
export async function queueNotification(
  writer: Writer,
  { baseline, ...to }: MailTarget & { baseline: string },
  delaySeconds = writer.config.mailDelaySeconds,
): Promise<void> {
  const due_at = new Date(Date.parse(writer.now) + delaySeconds * 1000).toISOString();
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

/** Gives the sent mail about the records `ids` to the record that they are merged into. */
export async function moveSentMail(
  writer: Writer,
  { table }: Resource,
  ids: readonly number[],
  keep: number,
): Promise<void> {
  await mailTables(writer.db)
    .updateTable('outbox')
    .set({ record_id: keep })
    .where('resource', '=', table)
    .where(writer.dialect.inList(sql.ref('record_id'), ids))
    .where('state', '=', 'sent')
    .execute();
}

/** Adds to the `changes` of the notifications that are not sent yet. The map has the new ones by their record's id. */
export async function noteChanges(
  writer: Writer,
  { table }: Resource,
  byRecord: ReadonlyMap<number, Changes>,
): Promise<void> {
  if (byRecord.size === 0) return;
  const unsent = await mailTables(writer.db)
    .selectFrom('outbox')
    .select(['id', 'record_id', 'changes'])
    .where('resource', '=', table)
    .where(writer.dialect.inList(sql.ref('record_id'), [...byRecord.keys()]))
    .where('state', 'in', ['waiting', 'sending', 'failed'])
    .execute();
  const updates = unsent.map(({ id, record_id, changes }) => ({
    id,
    changes: JSON.stringify({ ...JSON.parse(changes ?? '{}'), ...byRecord.get(record_id) }),
  }));
  await updateRows(writer, 'outbox', updates);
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
  rest: { subject?: string; body?: string; baseline?: string; due_at: string },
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
