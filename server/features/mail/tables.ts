import type { Db } from '../../db/database';
import { defineTable, type TableTypes } from '../../db/define-table';

export const MAIL_TABLES = {
  /** Waiting and finished mail. */
  outbox: defineTable(
    {
      resource: { type: 'text', notNull: true },
      record_id: { type: 'integer', notNull: true },
      address: { type: 'text', notNull: true },
      /** Only in a notification: its record's state before the change. Its text is written when it is due. */
      baseline: { type: 'text' },
      /** Only in a notification: JSON of what changed while it waited, and whether each change is to be told. */
      changes: { type: 'text' },
      subject: { type: 'text' },
      body: { type: 'text' },
      state: { type: 'text', notNull: true },
      due_at: { type: 'instant', notNull: true },
      attempts: { type: 'integer', notNull: true },
      error: { type: 'text' },
    },
    [{ columns: ['state', 'due_at'] }, { columns: ['resource', 'record_id'] }],
  ),
  /** Each address that has been sent a notification. */
  recipient: defineTable(
    {
      address: { type: 'text', notNull: true },
      is_unsubscribed: { type: 'integer', notNull: true },
      /** A random number that goes into the key of this address's unsubscribe link. */
      link_version: { type: 'integer' },
    },
    [{ columns: ['address'], unique: true }],
  ),
};

/** Returns the database, typed with the mail tables. */
export function mailTables(db: Db) {
  return db.withTables<TableTypes<typeof MAIL_TABLES>>();
}
