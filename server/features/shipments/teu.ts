import { sql } from 'kysely';
import { daysBetween } from '../../../contract/calendar-day';
import { loosen } from '../../../contract/folding';
import { LIMITS } from '../../../contract/limits';
import { isPlaceholder } from '../../../contract/tracking-number';
import transaction from '../../../resources/transactions/transaction';
import type { Sql } from '../../db/database';
import { readLedger, writeLedger } from '../../db/ledger';
import { updateRows } from '../../db/update-rows';
import { inBatches } from '../../event-loop';
import type { Writer } from '../../records/core/reader';
import { queryByIds } from '../../records/fields/query-by-ids';
import { readEquipment, teuPerBox } from './container-sizes';
import { MAX_DAYS_APART } from './houses';
import { cancelledStatusIds } from './status-history';
import { shipmentTables } from './tables';

/**
 * Keeps each shipment's `teu`: that of its containers, or of the equipment booked while it has none. The houses of one
 * master divide a box that they share, so that any sum counts it once.
 */

const BATCH = 2_000;

interface Box {
  shipmentId: number;
  /** Boxes with the same key are one box, unless their ETDs are far apart. */
  key: string;
  etd: string;
  teu: number;
}

/** Recomputes these shipments, the other houses of their masters, and the houses of masters that they have left. */
export async function refreshTeu(
  writer: Writer,
  ids: readonly number[],
  formerMasters: readonly (string | null)[] = [],
): Promise<void> {
  if (ids.length === 0 && !formerMasters.some(Boolean)) return;
  const given = await readShipments(writer, 'id', ids);
  const masters = [...given.map(({ master }) => master), ...formerMasters].flatMap((master) =>
    master && !isPlaceholder(master) ? loosen(master) : [],
  );
  const houses = await readShipments(
    writer,
    'master_bl__loose',
    await withinLimit(writer, [...new Set(masters)]),
  );
  const shipments = [...new Map([...given, ...houses].map((each) => [each.id, each])).values()];
  if (shipments.length === 0) return;

  const hundredths = divideBoxes(await readBoxes(writer, shipments, new Set(houses.map(({ id }) => id))));
  const updates = shipments.flatMap(({ id, equipment, teu }) => {
    const own = (hundredths.get(id) ?? readEquipment(equipment).teu * 100) / 100;
    return own === Number(teu) ? [] : { id, teu: own > 0 ? own.toFixed(2) : null };
  });
  await updateRows(writer, transaction.table, updates);
}

/** Leaves out the numbers that more shipments have than a master can, since every save would have to read them all. */
async function withinLimit(writer: Writer, masters: readonly string[]): Promise<string[]> {
  const rows = await queryByIds(writer, [refreshTeu, 'masters'], masters, (isInMasters) =>
    shipmentTables(writer.db)
      .selectFrom('transaction')
      .select('master_bl__loose as master')
      .where(isInMasters(sql.ref('master_bl__loose')))
      .groupBy('master_bl__loose')
      .having(({ fn }) => fn.countAll(), '<=', sql.lit(LIMITS.houses)),
  );
  return rows.flatMap(({ master }) => master ?? []);
}

function readShipments(writer: Writer, column: string, values: readonly (string | number)[]) {
  return queryByIds(writer, [refreshTeu, `by ${column}`], values, (isInValues) =>
    shipmentTables(writer.db)
      .selectFrom('transaction')
      .select(['id', 'master_bl__loose as master', 'etd', 'equipment', 'teu', 'current_status_id'])
      .where(isInValues(sql.ref(column))),
  );
}

async function readBoxes(
  writer: Writer,
  shipments: Awaited<ReturnType<typeof readShipments>>,
  houseIds: ReadonlySet<number>,
): Promise<Box[]> {
  const byId = new Map(shipments.map((each) => [each.id, each]));
  const readingContainers = queryByIds(writer, [refreshTeu, 'containers'], [...byId.keys()], (isInIds) =>
    shipmentTables(writer.db)
      .selectFrom('transaction__containers')
      .select(['id', 'owner_id', 'number__loose', 'size_type'])
      .where(isInIds(sql.ref('owner_id')))
      .orderBy('owner_id'),
  );

  const [containers, cancelled] = await Promise.all([
    readingContainers,
    houseIds.size > 0 ? cancelledStatusIds(writer) : Array<number>(),
  ]);

  return containers.map(({ id, owner_id, number__loose, size_type }) => {
    const { master, etd = '', equipment = null, current_status_id } = byId.get(owner_id) ?? {};
    const isHouse = houseIds.has(owner_id) && !cancelled.includes(current_status_id ?? 0);
    const number = number__loose && !isPlaceholder(number__loose) ? number__loose : `#${id}`;
    return {
      shipmentId: owner_id,
      etd,
      key: `${isHouse ? master : `#${owner_id}`} ${number}`,
      teu: teuPerBox(size_type) ?? teuPerBox(equipment) ?? 0,
    };
  });
}

/** Returns each shipment's TEU in hundredths. What does not divide evenly goes to the first houses. */
function divideBoxes(boxes: readonly Box[]): Map<number, number> {
  const trips = new Map<string, Box[][]>();
  for (const box of boxes) {
    const ofKey = trips.get(box.key) ?? [];
    const trip = ofKey.find(
      ([first]) => first && Math.abs(daysBetween(first.etd, box.etd)) <= MAX_DAYS_APART,
    );
    if (trip) trip.push(box);
    else trips.set(box.key, [...ofKey, [box]]);
  }

  const totals = new Map<number, number>();
  for (const trip of [...trips.values()].flat()) {
    const ids = [...new Set(trip.map(({ shipmentId }) => shipmentId))];
    const whole = 100 * Math.max(...trip.map(({ teu }) => teu));
    const remainder = ids.length > 1 ? whole % ids.length : 0;
    ids.forEach((id, at) => {
      const share = (whole - remainder) / ids.length + (at < remainder ? 1 : 0);
      totals.set(id, (totals.get(id) ?? 0) + share);
    });
  }
  return new Map([...totals].map(([id, total]) => [id, Math.round(total)]));
}

export async function refreshTeuWhere(writer: Writer, where: Sql<boolean>): Promise<void> {
  const rows = await shipmentTables(writer.db).selectFrom('transaction').select('id').where(where).execute();
  let done = 0;
  for await (const some of inBatches(rows, BATCH)) {
    writer.onProgress?.("counting the shipments' TEU", { done, total: rows.length });
    await refreshTeu(
      writer,
      some.map(({ id }) => id),
    );
    done += some.length;
  }
}

/** Works out the TEU of a database from before it was kept. */
export async function ensureTeu(writer: Writer): Promise<void> {
  if ((await readLedger(writer.db, 'derived')).has('shipment_teu')) return;
  await refreshTeuWhere(writer, sql`id in (select owner_id from transaction__containers)`);
  await writeLedger(writer.db, 'derived', 'shipment_teu');
}
