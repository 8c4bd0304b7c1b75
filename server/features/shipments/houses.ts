import { addDays } from '../../../contract/calendar-day';
import type { House } from '../../../contract/calls/shipments';
import { loosen } from '../../../contract/folding';
import { LIMITS } from '../../../contract/limits';
import { isPlaceholder } from '../../../contract/tracking-number';
import type { Reader } from '../../records/core/reader';
import type { Shipment } from './private-link';
import { shipmentTables } from './tables';

/** Airlines use a master's number again after a year, so shipments that left further apart are not one consolidation. */
export const MAX_DAYS_APART = 180;

/** Returns the shipments under this one's master B/L, itself included, in the order in which they were entered. */
export async function housesOf({ db }: Reader, { master_bl, etd }: Shipment): Promise<House[]> {
  if (!master_bl || isPlaceholder(master_bl)) return [];
  return shipmentTables(db)
    .selectFrom('transaction as t')
    .innerJoin('consignee', 'consignee.id', 't.consignee_id')
    .leftJoin('shippment_status as status', 'status.id', 't.current_status_id')
    .select(['t.id', 't.bl', 't.eta', 't.closed_on', 'consignee.name as consignee_name'])
    .select(['status.name as current_status_name', 'status.color as current_status_color'])
    .where('t.master_bl__loose', '=', loosen(master_bl))
    .where((eb) => eb.between('t.etd', addDays(etd, -MAX_DAYS_APART), addDays(etd, MAX_DAYS_APART)))
    .orderBy('t.id')
    .limit(LIMITS.houses)
    .execute();
}
