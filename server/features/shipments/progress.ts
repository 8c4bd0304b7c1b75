import { isDeepStrictEqual } from 'node:util';
import { sql } from 'kysely';
import { expectedAfter } from '../../../contract/expected-status';
import transaction from '../../../resources/transactions/transaction';
import { SYSTEM } from '../../records/core/actor';
import type { Sql } from '../../db/database';
import { deleteFromLedger, readLedger, writeLedger } from '../../db/ledger';
import { updateRows } from '../../db/update-rows';
import type { Records } from '../../records/records';
import type { Reader, Writer } from '../../records/core/reader';
import { dayOfStatus, decisiveStatuses, type DatedStatus } from './summary';
import { updateTally, type TallyKeys } from './tally';

const BATCH = 2_000;

type StoredStatus = DatedStatus & { transaction_id: number; shippment_status_id: number };

/** The columns of a shipment that follow from its statuses. */
type Progress = { current_status_id: number | null } & Record<
  'last_status_at' | 'next_status_at' | 'arrived_on' | 'closed_on',
  string | null
>;

/**
 * Works out from their statuses where some shipments stand. It leaves `version` and `updated_by` alone,
 * so a new status never conflicts with the shipment's open form.
 */
export async function refreshProgress(writer: Writer, transactionIds: readonly number[]): Promise<void> {
  const { db, dialect } = writer;
  const ids = [...new Set(transactionIds)];
  if (ids.length === 0) return;
  const { rows: statuses } = await sql<StoredStatus>`
    select s.transaction_id, s.shippment_status_id, s.date, kind.stage as shippment_status_stage,
      port.time_zone as port_time_zone
    from transaction_status s join shippment_status kind on kind.id = s.shippment_status_id
    left join port on port.id = s.port_id
    where ${dialect.inList(sql`s.transaction_id`, ids)} order by s.date desc, s.id desc`.execute(db);
  const histories = new Map(ids.map((id): [number, StoredStatus[]] => [id, []]));
  for (const status of statuses) histories.get(status.transaction_id)?.push(status);

  const { rows: stored } = await sql<TallyKeys & Progress & { id: number }>`
    select id, etd, is_publish, current_status_id, last_status_at, next_status_at, arrived_on, closed_on
    from "transaction" where ${dialect.inList(sql`id`, ids)}`.execute(db);
  const changes = stored
    .map((before) => ({ before, progress: progressOf(writer, histories.get(before.id) ?? []) }))
    .filter(({ before, progress }) => !isDeepStrictEqual(before, { ...before, ...progress }));

  await updateTally(
    writer,
    changes.map(({ before }) => before),
    changes.map(({ before, progress }) => ({ ...before, ...progress })),
  );
  await updateRows(
    writer,
    transaction.table,
    changes.map(({ before, progress }) => ({ id: before.id, ...progress })),
  );
}

function progressOf({ now, timeZone }: Writer, statuses: readonly StoredStatus[]): Progress {
  const { current, arrival, closing, nextExpected } = decisiveStatuses(statuses, Date.parse(now));
  return {
    current_status_id: current?.shippment_status_id ?? null,
    last_status_at: current?.date ?? null,
    next_status_at: nextExpected?.date ?? null,
    arrived_on: arrival ? dayOfStatus(arrival, timeZone) : null,
    closed_on: closing ? dayOfStatus(closing, timeZone) : null,
  };
}

/** For every shipment that has had a status of one of these kinds, or at one of these ports. */
export async function refreshProgressBy(
  writer: Writer,
  column: 'shippment_status_id' | 'port_id',
  ids: readonly number[],
): Promise<void> {
  if (ids.length > 0) await refreshProgressWhere(writer, writer.dialect.inList(sql.id(column), ids));
}

async function refreshProgressWhere(writer: Writer, ofStatus: Sql<boolean>): Promise<void> {
  const { rows } = await sql<{ id: number }>`
    select distinct transaction_id as id from transaction_status where ${ofStatus}`.execute(writer.db);
  for (let start = 0; start < rows.length; start += BATCH) {
    await refreshProgress(
      writer,
      rows.slice(start, start + BATCH).map(({ id }) => id),
    );
    // Lets other requests in.
    await new Promise(setImmediate);
  }
}

/** A status without a port has its day in the company's zone, so all is worked out again when that zone changes. */
export async function ensureProgress(writer: Writer): Promise<void> {
  const prefix = 'shipment_progress in ';
  const done = [...(await readLedger(writer.db, 'derived')).keys()].filter((key) => key.startsWith(prefix));
  if (done.includes(prefix + writer.timeZone)) return;
  await refreshProgressWhere(writer, sql`true`);
  for (const key of done) await deleteFromLedger(writer.db, 'derived', key);
  await writeLedger(writer.db, 'derived', prefix + writer.timeZone);
}

/** Lets expected statuses count once their time has come. Says whether there may be more. */
export async function applyDueStatuses({ reader, write }: Records): Promise<boolean> {
  const ids = await withDueStatus(reader);
  if (ids.length > 0) await write(SYSTEM, (writer) => refreshProgress(writer, ids));
  return ids.length === BATCH;
}

async function withDueStatus({ db }: Reader): Promise<number[]> {
  const { rows } = await sql<{ id: number }>`select id from "transaction"
    where next_status_at <= ${new Date(expectedAfter(Date.now())).toISOString()} limit ${BATCH}`.execute(db);
  return rows.map(({ id }) => id);
}
