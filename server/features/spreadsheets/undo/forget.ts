import { KEPT_DAYS } from '../../../../contract/history';
import { inDays } from '../../../clock';
import type { Database } from '../../../db/database';

const BATCH = 5_000;

/** Removes the changes of imports that can no longer be undone. Returns whether there may be more. */
export function forgetOldImports({ write }: Database): Promise<boolean> {
  return write(async (db) => {
    const oldImports = db
      .selectFrom('audit')
      .select('id')
      .where('action', '=', 'import')
      .where('at', '<=', inDays(-KEPT_DAYS.imports));
    const expired = db
      .selectFrom('import_change')
      .select('id')
      .where('import_id', 'in', oldImports)
      .limit(BATCH);
    const deleted = await db.deleteFrom('import_change').where('id', 'in', expired).returning('id').execute();
    return deleted.length === BATCH;
  });
}
