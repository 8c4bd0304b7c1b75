import { sql } from 'kysely';
import { readLedger, writeLedger } from '../../db/ledger';
import type { Reader, Writer } from '../../records/core/reader';
import { shipmentTables } from './tables';

/** How many shipments share a month of ETD, a current status and being published. Totals never have to count rows. */

export interface TallyKeys {
  etd: string;
  current_status_id: number | null;
  is_publish: number;
}

/** A unique index cannot tell empty values apart. */
const NO_STATUS = 0;

/** Takes away shipments as they were, and adds them as they are. */
export async function updateTally(
  { db }: Writer,
  former: readonly TallyKeys[],
  present: readonly TallyKeys[],
): Promise<void> {
  const changes = new Map<string, { month: string; status_id: number; is_publish: number; total: number }>();
  for (const [shipments, step] of [
    [former, -1],
    [present, 1],
  ] as const) {
    for (const { etd, current_status_id, is_publish } of shipments) {
      const cell = { month: etd.slice(0, 7), status_id: current_status_id ?? NO_STATUS, is_publish };
      const key = Object.values(cell).join();
      changes.set(key, { ...cell, total: (changes.get(key)?.total ?? 0) + step });
    }
  }

  const rows = [...changes.values()].filter(({ total }) => total !== 0);
  if (rows.length === 0) return;
  await shipmentTables(db)
    .insertInto('shipment_tally')
    .values(rows)
    .onConflict((conflict) =>
      conflict
        .columns(['month', 'status_id', 'is_publish'])
        .doUpdateSet({ total: sql`shipment_tally.total + excluded.total` }),
    )
    .execute();
}

export async function totalShipments({ db }: Reader): Promise<number> {
  const { rows } = await sql<{
    total: number;
  }>`select cast(coalesce(sum(total), 0) as bigint) as total from shipment_tally`.execute(db);
  return rows[0]?.total ?? 0;
}

export async function ensureTally({ db }: Writer): Promise<void> {
  if ((await readLedger(db, 'derived')).has('shipment_tally')) return;
  await shipmentTables(db).deleteFrom('shipment_tally').execute();
  await sql`insert into shipment_tally (month, status_id, is_publish, total)
    select substr(cast(etd as text), 1, 7), coalesce(current_status_id, ${sql.lit(NO_STATUS)}), is_publish, count(*)
    from "transaction" group by 1, 2, 3`.execute(db);
  await writeLedger(db, 'derived', 'shipment_tally');
}
