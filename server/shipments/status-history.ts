import { sql } from 'kysely';
import type { StatusHistoryEntry } from '../../contract/tracking';
import type { RowOf } from '../../resources/define/row';
import transactionStatus from '../../resources/transactions/transaction-status';
import { queryByIds } from '../records/by-ids';
import { readRows } from '../records/read';
import type { Reader } from '../records/records';

/** The latest date comes first, and of two with one date, the one entered last. The first is the current status. */
export const NEWEST_FIRST = sql`order by s.date desc, s.id desc`;

export type Status = RowOf<typeof transactionStatus>;

export async function statusesOf(reader: Reader, transactionId: number): Promise<Status[]> {
  const rows = await queryByIds<{ id: number }>(
    reader,
    [transactionStatus, 'of shipment'],
    [transactionId],
    (isAmong) => sql`
    select s.id from transaction_status s where ${isAmong(sql`s.transaction_id`)} ${NEWEST_FIRST}`,
  );
  return readRows(
    reader,
    transactionStatus,
    rows.map(({ id }) => id),
  );
}

/** A shipment's statuses as visitors see them: without authors, and without files but for the shared ones, if asked. */
export async function statusHistory(
  reader: Reader,
  transactionId: number,
  withFiles = false,
): Promise<StatusHistoryEntry[]> {
  const text = (value: unknown) => (value === null ? null : String(value));
  return (await statusesOf(reader, transactionId)).map((status) => ({
    id: status.id,
    status: status.shippment_status_name ?? '',
    color: text(status.shippment_status_color),
    remark: status.remark,
    date: status.date,
    time_zone: text(status.port_time_zone),
    port_name: status.port_name,
    shippment_detail_name: status.shippment_detail_name,
    consignee_address: status.consignee_address_name,
    total_evidence: status.evidences.length,
    ...(withFiles && {
      files: status.evidences
        .filter(({ shared }) => shared)
        .map(({ file, name }) => ({ file, name: name ?? file })),
    }),
  }));
}
