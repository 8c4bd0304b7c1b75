import { sql } from 'kysely';
import { KEPT_DAYS } from '../../../contract/history';
import { inDays } from '../../clock';
import type { Database } from '../../db/database';

const BATCH = 200;

/** Removes what has had its time: sign-ins, old mail, and every value of a deleted record. Says whether there may be more. */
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
        const isAbout = sql<boolean>`resource = ${table} and ${dialect.inList(
          sql`record_id`,
          rows.map((row) => row.id),
        )}`;
        await db.updateTable('audit').set({ changes: null }).where(isAbout).execute();
        await db.deleteFrom('outbox').where(isAbout).execute();
      }
      await db.updateTable('audit').set({ changes: null, expires_at: null }).where('id', '=', id).execute();
    }

    await db
      .deleteFrom('outbox')
      .where('state', 'in', ['sent', 'failed', 'dropped'])
      .where('due_at', '<', inDays(-KEPT_DAYS.mail))
      .execute();
    await db.deleteFrom('allowance').where('ends_at', '<', inDays(0)).execute();
    return expired.length === BATCH;
  });
}
