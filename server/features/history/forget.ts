import { sql } from 'kysely';
import { inDays } from '../../clock';
import type { Database } from '../../db/database';
import { deleteMailWhere } from '../mail/outbox';

const BATCH = 200;

/** Removes old sign-ins, and the values and mail of long-deleted records. Returns whether there may be more. */
export function forgetExpired({ write, dialect }: Database): Promise<boolean> {
  return write(async (db) => {
    const expired = await db
      .selectFrom('audit')
      .select(['id', 'action', 'changes'])
      .where('expires_at', '<=', inDays(0))
      .limit(BATCH)
      .execute();

    for (const { id, action, changes } of expired) {
      if (action !== 'delete') {
        await db.deleteFrom('audit').where('id', '=', id).execute();
        continue;
      }
      const deleted: Record<string, { id: number }[]> = JSON.parse(changes ?? '{}');
      for (const [table, rows] of Object.entries(deleted)) {
        const ids = rows.map((row) => row.id);
        const isAbout = sql<boolean>`resource = ${table} and ${dialect.inList(sql`record_id`, ids)}`;
        await db.updateTable('audit').set({ changes: null }).where(isAbout).execute();
        await deleteMailWhere(db, isAbout);
      }
      await db.updateTable('audit').set({ changes: null, expires_at: null }).where('id', '=', id).execute();
    }
    return expired.length === BATCH;
  });
}
