import type { Db } from '../../db/database';
import { defineTable, type TableTypes } from '../../db/define-table';

export const BACKUP_TABLES = {
  /** The last daily backup that succeeded, and the attempts since then. */
  backup_run: defineTable({
    at: { type: 'instant', notNull: true },
    state: { type: 'text', notNull: true },
    error: { type: 'text' },
  }),
};

/** Returns the database, typed with the table of daily backups. */
export function backupTables(db: Db) {
  return db.withTables<TableTypes<typeof BACKUP_TABLES>>();
}
