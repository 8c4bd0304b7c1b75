import { sql } from 'kysely';
import { dayIn } from '../../contract/instant';
import transaction from '../../resources/transactions/transaction';
import { updateRows } from '../db/update-rows';
import type { Writer } from '../records/records';
import { retally, type Tallied } from './tally';

const BATCH = 2_000;

interface Step {
  transaction_id: number;
  status_id: number;
  stage: string;
  date: string;
}

/**
 * Works out from their statuses where some shipments stand. It leaves `version` and `updated_by` alone,
 * so a new status never conflicts with the shipment's open form.
 */
export async function refreshProgress(writer: Writer, transactionIds: readonly number[]): Promise<void> {
  const ids = [...new Set(transactionIds)];
  if (ids.length === 0) return;
  const { rows: steps } = await sql<Step>`
    select s.transaction_id, s.shippment_status_id as status_id, kind.stage, s.date
    from transaction_status s join shippment_status kind on kind.id = s.shippment_status_id
    where ${writer.dialect.among(sql`s.transaction_id`, ids)} order by s.date, s.id`.execute(writer.db);

  const [current, arrival] = [new Map<number, Step>(), new Map<number, Step>()];
  for (const step of steps) {
    current.set(step.transaction_id, step);
    if (step.stage === 'arrived' && !arrival.has(step.transaction_id)) arrival.set(step.transaction_id, step);
  }
  const dayOf = (step?: Step) => (step ? dayIn(new Date(step.date), writer.timeZone) : null);

  const { rows: former } = await sql<
    Tallied & { id: number }
  >`select id, etd, current_status_id, is_publish from "transaction"
    where ${writer.dialect.among(sql`id`, ids)}`.execute(writer.db);
  await retally(
    writer,
    former,
    former.map((each) => ({ ...each, current_status_id: current.get(each.id)?.status_id ?? null })),
  );

  await updateRows(
    writer,
    transaction.table,
    ids.map((id) => {
      const last = current.get(id);
      return {
        id,
        current_status_id: last?.status_id ?? null,
        last_status_at: last?.date ?? null,
        arrived_on: dayOf(arrival.get(id)),
        closed_on: last?.stage === 'closed' ? dayOf(last) : null,
      };
    }),
  );
}

/** For every shipment that has had one of these kinds of status. */
export async function refreshProgressByStatus(writer: Writer, statusIds: readonly number[]): Promise<void> {
  if (statusIds.length === 0) return;
  const { rows } = await sql<{ id: number }>`select distinct transaction_id as id from transaction_status
    where ${writer.dialect.among(sql.id('shippment_status_id'), statusIds)}`.execute(writer.db);
  for (let start = 0; start < rows.length; start += BATCH) {
    await refreshProgress(
      writer,
      rows.slice(start, start + BATCH).map(({ id }) => id),
    );
    // Lets other requests in.
    await new Promise(setImmediate);
  }
}
