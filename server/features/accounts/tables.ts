import type menu from '../../../resources/access/menu';
import type permission from '../../../resources/access/permission';
import type role from '../../../resources/access/role';
import type user from '../../../resources/access/user';
import type { Db } from '../../db/database';
import type { Stored } from '../../records/tables';

export function accountTables(db: Db) {
  return db.withTables<{
    user: Stored<typeof user>;
    role: Stored<typeof role>;
    role__permissions: { owner_id: number; target_id: number };
    permission: Stored<typeof permission>;
    menu: Stored<typeof menu>;
  }>();
}
