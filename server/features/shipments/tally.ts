import { readLedger, writeLedger } from '../../db/ledger';
import { runCompiledOnce } from '../../records/compiled-query';
import type { Reader, Writer } from '../../records/core/reader';
import { shipmentTables } from './tables';

/** Keeps a running count of shipments by month of ETD, current status and publication, so that no total has to count rows. */

interface TallyKeys {
  etd: string;
  current_status_id: number | null;
  is_publish: number;
}

type TallyChange = { month: string; status_id: number; is_publish: number; total: number };

/** Stands for a null status, which the table's unique index would not treat as one value. */
const NO_STATUS = 0;

/** Subtracts shipments from the counts as they were before a change, and adds them as they are after it. */
export async function updateTally(
  writer: Writer,
  before: readonly TallyKeys[],
  after: readonly TallyKeys[],
): Promise<void> {
  const changes = new Map<string, TallyChange>();
  for (const [shipments, step] of [
    [before, -1],
    [after, 1],
  ] as const) {
    for (const { etd, current_status_id, is_publish } of shipments) {
      const cell = { month: etd.slice(0, 7), status_id: current_status_id ?? NO_STATUS, is_publish };
      const key = Object.values(cell).join();
      changes.set(key, { ...cell, total: (changes.get(key)?.total ?? 0) + step });
    }
  }

  for (const change of changes.values()) if (change.total !== 0) await addToTally(writer, change);
}

function addToTally(writer: Writer, change: TallyChange) {
  return runCompiledOnce(writer, 'add to the tally', change, (values) =>
    shipmentTables(writer.db)
      .insertInto('shipment_tally')
      .values(values)
      .onConflict((conflict) =>
        conflict
          .columns(['month', 'status_id', 'is_publish'])
          .doUpdateSet((eb) => ({ total: eb('shipment_tally.total', '+', eb.ref('excluded.total')) })),
      ),
  );
}

export async function totalShipments(reader: Reader): Promise<number> {
  const [row] = await runCompiledOnce(reader, 'total of shipments', {}, () =>
    shipmentTables(reader.db)
      .selectFrom('shipment_tally')
      .select((eb) => eb.cast<number | null>(eb.fn.sum('total'), 'bigint').as('total')),
  );
  return row?.total ?? 0;
}

export async function ensureTally({ db }: Writer): Promise<void> {
  if ((await readLedger(db, 'derived')).has('shipment_tally')) return;
  await shipmentTables(db).deleteFrom('shipment_tally').execute();
  const counts = shipmentTables(db)
    .selectFrom('transaction')
    .select((eb) => [
      eb.fn<string>('substr', [eb.cast('etd', 'text'), eb.lit(1), eb.lit(7)]).as('month'),
      eb.fn.coalesce('current_status_id', eb.lit(NO_STATUS)).as('status_id'),
      'is_publish',
      eb.fn.countAll<number>().as('total'),
    ])
    .groupBy(['month', 'status_id', 'is_publish']);
  await shipmentTables(db)
    .insertInto('shipment_tally')
    .columns(['month', 'status_id', 'is_publish', 'total'])
    .expression(counts)
    .execute();
  await writeLedger(db, 'derived', 'shipment_tally');
}
