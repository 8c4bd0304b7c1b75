import type menu from '../../../resources/access/menu';
import type permission from '../../../resources/access/permission';
import type role from '../../../resources/access/role';
import type user from '../../../resources/access/user';
import type { Db } from '../../db/database';
import { defineTable, type TableTypes } from '../../db/define-table';
import type { Stored } from '../../records/tables';

export const ACCOUNT_TABLES = {
  /** A signed-in browser, or an API token. */
  session: defineTable(
    {
      token_hash: { type: 'text', notNull: true },
      user_id: { type: 'integer', notNull: true, target: 'user', cascade: true },
      created_at: { type: 'instant', notNull: true },
      last_used_at: { type: 'instant', notNull: true },
      address: { type: 'text' },
      agent: { type: 'text' },
      /** Only an API token has a name. */
      name: { type: 'text' },
      ended_at: { type: 'instant' },
    },
    [{ columns: ['token_hash'], unique: true }, { columns: ['user_id'] }],
  ),
  second_factor: defineTable(
    {
      user_id: { type: 'integer', notNull: true, target: 'user', cascade: true },
      secret: { type: 'text', notNull: true },
      /** The time step of the last accepted code, or null before the first. */
      last_step: { type: 'integer' },
    },
    [{ columns: ['user_id'], unique: true }],
  ),
  recovery_code: defineTable(
    {
      user_id: { type: 'integer', notNull: true, target: 'user', cascade: true },
      hash: { type: 'text', notNull: true },
    },
    [{ columns: ['user_id'] }],
  ),
  /** Where each user has signed in from. */
  known_address: defineTable(
    {
      user_id: { type: 'integer', notNull: true, target: 'user', cascade: true },
      address: { type: 'text', notNull: true },
    },
    [{ columns: ['user_id', 'address'], unique: true }],
  ),
};

/** Returns the database, typed with the tables of accounts and of their resources. */
export function accountTables(db: Db) {
  return db.withTables<
    TableTypes<typeof ACCOUNT_TABLES> & {
      user: Stored<typeof user>;
      role: Stored<typeof role>;
      role__permissions: { owner_id: number; target_id: number };
      permission: Stored<typeof permission>;
      menu: Stored<typeof menu>;
    }
  >();
}
