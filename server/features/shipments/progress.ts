import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import transaction from '../../../resources/transactions/transaction';
import { SYSTEM } from '../../records/core/actor';
import type { Sql } from '../../db/database';
import { deleteFromLedger, readLedger, writeLedger } from '../../db/ledger';
import { updateRows } from '../../db/update-rows';
import { inBatches } from '../../event-loop';
import { queryByIds } from '../../records/fields/query-by-ids';
import type { Records } from '../../records/records';
import type { Writer } from '../../records/core/reader';
import { cancelledStatusIds, statusesCountUntil, statusesNewestFirst } from './status-history';
import { dayOfStatus, decisiveStatuses, type DatedStatus } from './summary';
import { shipmentTables } from './tables';
import { updateTally } from './tally';
import { refreshTeu } from './teu';

/** Keeps the columns of a shipment that follow from its statuses: its current status, its hold, and when it arrived and closed. */

const BATCH = 2_000;

type StoredStatus = DatedStatus & { shippment_status_id: number };

/**
 * Recomputes the progress of some shipments from their statuses. It leaves `version` and `updated_by` alone, so a new
 * status never conflicts with the shipment's open form.
 */
export async function refreshProgress(writer: Writer, transactionIds: readonly number[]): Promise<void> {
  const { db } = writer;
  const ids = [...new Set(transactionIds)];
  if (ids.length === 0) return;
  const readingStatuses = queryByIds(writer, [refreshProgress, 'statuses'], ids, (isInIds) =>
    statusesNewestFirst(db)
      .innerJoin('shippment_status as kind', 'kind.id', 's.shippment_status_id')
      .leftJoin('port', 'port.id', 's.port_id')
      .select(['s.transaction_id', 's.shippment_status_id', 's.date'])
      .select([
        'kind.stage as shippment_status_stage',
        'kind.keeps_hold as shippment_status_keeps_hold',
        'port.time_zone as port_time_zone',
      ])
      .where(isInIds(sql.ref('s.transaction_id'))),
  );
  const readingStored = queryByIds(writer, [refreshProgress, 'shipments'], ids, (isInIds) =>
    shipmentTables(db)
      .selectFrom('transaction')
      .select([
        'id',
        'etd',
        'is_publish',
        'current_status_id',
        'last_status_at',
        'next_status_at',
        'arrived_on',
        'closed_on',
        'held_since',
        'master_bl',
      ])
      .where(isInIds(sql.ref('id'))),
  );
  const [statuses, stored] = await Promise.all([readingStatuses, readingStored]);
  const histories = new Map(ids.map((id): [number, StoredStatus[]] => [id, []]));
  for (const status of statuses) histories.get(status.transaction_id)?.push(status);

  const changes = stored
    .map((before) => ({ before, progress: progressOf(writer, histories.get(before.id) ?? []) }))
    .filter(({ before, progress }) => !isDeepStrictEqual(before, { ...before, ...progress }));

  await updateTally(
    writer,
    changes.map(({ before }) => before),
    changes.map(({ before, progress }) => ({ ...before, ...progress })),
  );
  const updates = changes.map(({ before, progress }) => ({ id: before.id, ...progress }));
  await updateRows(writer, transaction.table, updates);

  const houses = changes.filter(({ before }) => before.master_bl !== null);
  const cancelled = houses.length > 0 ? await cancelledStatusIds(writer) : [];
  const isCancelled = ({ current_status_id: id }: { current_status_id: number | null }) =>
    id !== null && cancelled.includes(id);
  const joinedOrLeft = houses.filter(({ before, progress }) => isCancelled(before) !== isCancelled(progress));
  await refreshTeu(
    writer,
    joinedOrLeft.map(({ before }) => before.id),
  );
}

function progressOf({ now, timeZone }: Writer, statuses: readonly StoredStatus[]) {
  const { current, hold, arrival, closing, nextExpected } = decisiveStatuses(statuses, Date.parse(now));
  return {
    current_status_id: current?.shippment_status_id ?? null,
    last_status_at: current?.date ?? null,
    next_status_at: nextExpected?.date ?? null,
    held_since: hold ? dayOfStatus(hold, timeZone) : null,
    arrived_on: arrival ? dayOfStatus(arrival, timeZone) : null,
    closed_on: closing ? dayOfStatus(closing, timeZone) : null,
  };
}

/** Refreshes every shipment that has had a status of one of these kinds, or at one of these ports. */
export async function refreshProgressBy(
  writer: Writer,
  column: 'shippment_status_id' | 'port_id',
  ids: readonly number[],
): Promise<void> {
  if (ids.length > 0) await refreshProgressWhere(writer, writer.dialect.inList(sql.id(column), ids));
}

async function refreshProgressWhere(writer: Writer, ofStatus: Sql<boolean>): Promise<void> {
  const rows = await shipmentTables(writer.db)
    .selectFrom('transaction_status')
    .select('transaction_id as id')
    .distinct()
    .where(ofStatus)
    .execute();
  let done = 0;
  for await (const some of inBatches(rows, BATCH)) {
    writer.onProgress?.("reading the shipments' statuses", { done, total: rows.length });
    await refreshProgress(
      writer,
      some.map(({ id }) => id),
    );
    done += some.length;
  }
}

/**
 * Recomputes all shipments when the company's time zone changes, since a status without a port is dated in that zone.
 */
export async function ensureProgress(writer: Writer): Promise<void> {
  const prefix = 'shipment_progress in ';
  const done = [...(await readLedger(writer.db, 'derived')).keys()].filter((key) => key.startsWith(prefix));
  if (done.includes(prefix + writer.timeZone)) return;
  await refreshProgressWhere(writer, sql`true`);
  for (const key of done) await deleteFromLedger(writer.db, 'derived', key);
  await writeLedger(writer.db, 'derived', prefix + writer.timeZone);
}

/** Finds the holds of a database from before `held_since` was kept. */
export async function ensureHolds(writer: Writer): Promise<void> {
  if ((await readLedger(writer.db, 'derived')).has('shipment_holds')) return;
  await refreshProgressWhere(
    writer,
    sql`shippment_status_id in (select id from shippment_status where stage = 'held')`,
  );
  await writeLedger(writer.db, 'derived', 'shipment_holds');
}

/** Applies the expected statuses whose time has come. Returns whether there may be more. */
export async function applyDueStatuses({ reader, write }: Records): Promise<boolean> {
  const due = await shipmentTables(reader.db)
    .selectFrom('transaction')
    .select('id')
    .where('next_status_at', '<=', statusesCountUntil(Date.now()))
    .limit(BATCH)
    .execute();
  const ids = due.map(({ id }) => id);
  if (ids.length > 0) await write(SYSTEM, (writer) => refreshProgress(writer, ids));
  return ids.length === BATCH;
}
