import type { Db } from './database';

/** The `ledger` table records one-off work, such as upgrade steps and seeding, so that it is not done twice. */
type Kind = 'format' | 'step' | 'table' | 'seed' | 'derived' | 'clock';

export async function readLedger(db: Db, kind: Kind): Promise<Map<string, number | null>> {
  const rows = await db.selectFrom('ledger').select(['key', 'value']).where('kind', '=', kind).execute();
  return new Map(rows.map(({ key, value }) => [key, value]));
}

export async function writeLedger(
  db: Db,
  kind: Kind,
  key: string,
  value: number | null = null,
): Promise<void> {
  await db
    .insertInto('ledger')
    .values({ kind, key, value })
    .onConflict((conflict) => conflict.columns(['kind', 'key']).doUpdateSet({ value }))
    .execute();
}

export async function deleteFromLedger(db: Db, kind: Kind, key: string): Promise<void> {
  await db.deleteFrom('ledger').where('kind', '=', kind).where('key', '=', key).execute();
}
