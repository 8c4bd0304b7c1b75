import { sql, type Expression } from 'kysely';
import type { StatusHistoryEntry } from '../../../contract/calls/tracking';
import { expectedAfter } from '../../../contract/expected-status';
import type { RowOf } from '../../../resources/define/row';
import transactionStatus from '../../../resources/transactions/transaction-status';
import type { Db } from '../../db/database';
import { runCompiledOnce } from '../../records/compiled-query';
import { queryByIds } from '../../records/fields/query-by-ids';
import { readChildren, readRows } from '../../records/read';
import type { Reader } from '../../records/core/reader';
import { isShown, nameFor, publicDetails, publicValues, type Audience } from './public-fields';
import { isExpected } from './summary';
import { shipmentTables } from './tables';

/** Reads a shipment's statuses, and turns each into the entry that visitors see. */

export type Status = RowOf<typeof transactionStatus>;

/** Selects statuses as `s`. The latest date comes first, and of two with the same date, the one entered last. */
export function statusesNewestFirst(db: Db) {
  return shipmentTables(db)
    .selectFrom('transaction_status as s')
    .orderBy('s.date', 'desc')
    .orderBy('s.id', 'desc');
}

/** A status that is dated after this instant is still expected, and does not count yet. */
export const statusesCountUntil = (now: number) => new Date(expectedAfter(now)).toISOString();

/** Returns a subquery for a shipment's current status `s`: the newest one that is not still expected. */
export function currentStatusQuery(db: Db, transactionId: Expression<number>, until: string) {
  return statusesNewestFirst(db)
    .where('s.transaction_id', '=', transactionId)
    .where('s.date', '<=', until)
    .limit(sql.lit(1));
}

/** A shipment is cancelled while its current status is one of these. */
export async function cancelledStatusIds(reader: Reader): Promise<number[]> {
  const statuses = await runCompiledOnce(reader, 'cancelled statuses', {}, () =>
    shipmentTables(reader.db)
      .selectFrom('shippment_status')
      .select('id')
      .where('milestone', '=', 'cancelled'),
  );
  return statuses.map(({ id }) => id);
}

/** Returns a shipment's statuses in the order of `statusesNewestFirst`. */
export async function statusesOf(reader: Reader, transactionId: number): Promise<Status[]> {
  const statuses = await readChildren(reader, transactionStatus, transactionId);
  return statuses
    .map((status) => ({ status, time: Date.parse(status.date) }))
    .sort((a, b) => b.time - a.time || b.status.id - a.status.id)
    .map(({ status }) => status);
}

export async function statusesOfAll(reader: Reader, transactionIds: readonly number[]): Promise<Status[]> {
  const rows = await queryByIds(reader, [transactionStatus, 'of shipment'], transactionIds, (isInIds) =>
    statusesNewestFirst(reader.db)
      .select('s.id')
      .where(isInIds(sql.ref('s.transaction_id'))),
  );
  const ids = rows.map(({ id }) => id);
  return readRows(reader, transactionStatus, ids);
}

/** An entry has these under other names, or in the reader's language. */
const REPLACED_KEYS = ['shippment_status_name', 'shippment_detail_name', 'consignee_address_name'];
const BASIC_FIELDS = [
  'date',
  'shippment_status_id',
  'shippment_detail_id',
  'port_id',
  'consignee_address_id',
  'remark',
];

/** Returns a status as visitors see it. Its name and date are always shown, since tracking is useless without them. */
export function historyEntryOf(status: Status, audience: Audience, now: number): StatusHistoryEntry {
  const text = (value: unknown) => (value === null ? null : String(value));
  const { fields } = transactionStatus;
  const detail = nameFor(audience, status.shippment_detail_name, status.shippment_detail_name_indonesian);
  const ifShown = (name: keyof typeof fields, value: string | null) =>
    isShown(fields[name], audience) ? value : null;
  return Object.assign(publicValues(fields, status, audience, REPLACED_KEYS), {
    id: status.id,
    status: nameFor(audience, status.shippment_status_name ?? '', status.shippment_status_name_indonesian),
    color: text(status.shippment_status_color),
    date: status.date,
    time_zone: text(status.port_time_zone),
    is_expected: isExpected(status, now) ? 1 : 0,
    remark: ifShown('remark', status.remark),
    port_name: ifShown('port_id', status.port_name),
    shippment_detail_name: ifShown('shippment_detail_id', detail),
    consignee_address: ifShown('consignee_address_id', status.consignee_address_name),
    total_evidence: status.evidences.length,
    details: publicDetails(fields, status, audience, BASIC_FIELDS),
  } as const);
}

/** Returns the evidence that staff have shared on the private link. */
export function sharedFilesOf({ evidences }: Status): { file: string; name: string }[] {
  return evidences.filter(({ shared }) => shared).map(({ file, name }) => ({ file, name: name ?? file }));
}
