import type user from '../../../resources/access/user';
import type { Db } from '../../db/database';
import { defineTable, type TableTypes } from '../../db/define-table';
import type { Stored } from '../../records/tables';

export const VIEW_TABLES = {
  /** A list's search, filters, order and columns under a name. */
  saved_view: defineTable(
    {
      resource: { type: 'text', notNull: true },
      user_id: { type: 'integer', notNull: true, target: 'user', cascade: true },
      name: { type: 'text', notNull: true },
      query: { type: 'text', notNull: true },
      /** JSON. */
      columns: { type: 'text', notNull: true },
      is_shared: { type: 'integer', notNull: true },
    },
    [{ columns: ['user_id'] }],
  ),
};

export function viewTables(db: Db) {
  return db.withTables<TableTypes<typeof VIEW_TABLES> & { user: Stored<typeof user> }>();
}
