import { sql } from 'kysely';
import { addDays } from '../../../contract/calendar-day';
import type { CustomerShipment } from '../../../contract/calls/customers';
import { dayIn } from '../../../contract/instant';
import type { CustomerLanguage } from '../../../contract/label';
import { RECENT_DAYS } from '../../../contract/limits';
import { privateTrackingPath } from '../../../contract/paths';
import transaction from '../../../resources/transactions/transaction';
import { keyMaker } from '../../http/link-keys';
import type { Reader } from '../../records/core/reader';
import { readRows } from '../../records/read';
import type { Party } from '../shipments/parties';
import { shipmentKey } from '../shipments/private-link';
import { shipmentTables } from '../shipments/tables';
import { readFacts, trackingOf, type TrackingFacts } from '../shipments/tracking';
import { poNumbersOf } from './po-numbers';
import { searchCondition } from './search';

/** Lists a customer's published shipments: the open ones by their ETA, and then the closed ones, the latest first. */

export interface Selection {
  /** `current` is those that are open or have closed recently. */
  show: 'open' | 'current' | 'closed' | 'all';
  search?: string;
}

type Customer = Pick<Party, 'role' | 'id'>;

/** The open and the closed shipments are read apart, since each part is then one stretch of the customer's index. */
function partsOf(reader: Reader, { role, id }: Customer, { show, search }: Selection) {
  const own = shipmentTables(search ? reader.slowDb : reader.db)
    .selectFrom('transaction as r')
    .where(`r.${role}_id`, '=', id)
    .where('r.is_publish', '=', 1)
    .$if(Boolean(search), (query) => query.where(searchCondition(reader, role, search ?? '')));
  const since = addDays(dayIn(new Date(), reader.timeZone), -RECENT_DAYS);
  const open = own.where('r.closed_on', 'is', null);
  const closed =
    show === 'current' ? own.where('r.closed_on', '>=', since) : own.where('r.closed_on', 'is not', null);
  return { open: show === 'closed' ? undefined : open, closed: show === 'open' ? undefined : closed };
}

export async function countShipments(reader: Reader, customer: Customer, selection: Selection) {
  const parts = partsOf(reader, customer, selection);
  const count = async (part: typeof parts.open) =>
    (await part?.select(sql<number>`count(*)`.as('total')).executeTakeFirst())?.total ?? 0;
  const open = await count(parts.open);
  return { open, total: open + (await count(parts.closed)) };
}

/** `open` is the count from `countShipments`, which says where the closed shipments begin. */
export async function shipmentIds(
  reader: Reader,
  customer: Customer,
  selection: Selection,
  { open, offset = 0, limit }: { open: number; offset?: number; limit: number },
): Promise<number[]> {
  const parts = partsOf(reader, customer, selection);
  const first =
    (await parts.open
      ?.select('r.id')
      .orderBy('r.eta')
      .orderBy('r.id')
      .limit(limit)
      .offset(offset)
      .execute()) ?? [];
  const rest =
    first.length < limit &&
    (await parts.closed
      ?.select('r.id')
      .orderBy('r.closed_on', 'desc')
      .orderBy('r.eta', 'desc')
      .orderBy('r.id', 'desc')
      .limit(limit - first.length)
      .offset(Math.max(0, offset - open))
      .execute());
  return [...first, ...(rest || [])].map(({ id }) => id);
}

/** Reads listed shipments, but for any that has been unpublished or moved since it was listed. */
export async function readOwnFacts(
  reader: Reader,
  { role, id }: Customer,
  ids: readonly number[],
): Promise<TrackingFacts[]> {
  const shipments = await readRows(reader, transaction, ids);
  return readFacts(
    reader,
    shipments.filter((each) => each.is_publish && each[`${role}_id`] === id),
  );
}

export async function readShipments(
  reader: Reader,
  customer: Party,
  ids: readonly number[],
  language: CustomerLanguage,
): Promise<CustomerShipment[]> {
  const makeKey = await keyMaker(reader.db);
  const lang = language === customer.language ? undefined : language;
  return (await readOwnFacts(reader, customer, ids)).map((facts) => ({
    ...trackingOf(reader, facts, { language, withFiles: true }),
    po_numbers: poNumbersOf(facts.shipment, customer.role),
    share_url: reader.site.origin + privateTrackingPath(shipmentKey(makeKey, facts.shipment, customer), lang),
  }));
}
