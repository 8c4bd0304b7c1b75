import { sql } from 'kysely';
import type { StatusHistoryEntry } from '../../contract/tracking';
import transactionStatus from '../../resources/transactions/transaction-status';
import { readRows } from '../records/read';
import type { Reader, Writer } from '../records/records';

/** The latest date comes first, and of two with one date, the one entered last. The first is the current status. */
const NEWEST_FIRST = sql`order by s.date desc, s.id desc`;

export async function statusesOf(reader: Reader, transactionId: number) {
  const { rows } = await sql<{ id: number }>`
    select s.id from transaction_status s where s.transaction_id = ${transactionId} ${NEWEST_FIRST}`.execute(
    reader.db,
  );
  return readRows(
    reader,
    transactionStatus,
    rows.map(({ id }) => id),
  );
}

/** A shipment's statuses as visitors see them: without authors or files. */
export async function statusHistory(reader: Reader, transactionId: number): Promise<StatusHistoryEntry[]> {
  return (await statusesOf(reader, transactionId)).map((status) => ({
    id: status.id,
    status: status.shippment_status_name ?? '',
    color: status.shippment_status_color === null ? null : String(status.shippment_status_color),
    remark: status.remark,
    date: status.date,
    port_name: status.port_name,
    shippment_detail_name: status.shippment_detail_name,
    consignee_address: status.consignee_address_name,
    total_evidence: status.evidences.length,
  }));
}

/** It leaves `version` and `updated_by` alone, so a new status never conflicts with the shipment's open form. */
export async function refreshCurrentStatus(
  { db, dialect }: Writer,
  transactionIds: readonly number[],
): Promise<void> {
  if (transactionIds.length === 0) return;
  await sql`
    update "transaction" set current_status_id = (
      select s.shippment_status_id from transaction_status s where s.transaction_id = "transaction".id ${NEWEST_FIRST} limit 1
    )
    where ${dialect.among(sql.id('id'), [...new Set(transactionIds)])}`.execute(db);
}
