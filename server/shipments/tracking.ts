import { daysBetween } from '../../contract/calendar-day';
import { dayIn } from '../../contract/instant';
import type { Tracking, TrackingResult } from '../../contract/tracking';
import transaction from '../../resources/transactions/transaction';
import { readRow } from '../records/read';
import type { Reader } from '../records/records';
import { readSetting } from '../settings';
import { publishedWith } from './look-up';
import type { Shipment } from './private-link';
import { statusHistory } from './status-history';

/** Until a status says that it has arrived, a shipment is drawn short of its destination. */
const NEARLY_THERE = 0.92;

/** Every key is named here, so that a field added to the schema stays private until someone decides otherwise. */
export async function trackingOf(reader: Reader, shipment: Shipment, withFiles = false): Promise<Tracking> {
  const status_histories = await statusHistory(reader, shipment.id, withFiles);
  return {
    invoices: shipment.invoices.map(({ invoice }) => ({ invoice })),
    bl: shipment.bl,
    shipper_name: shipment.shipper_name,
    consignee_name: shipment.consignee_name,
    consignee_address: shipment.consignee_address_name,
    shippment_method_name: shipment.shippment_method_name,
    etd: shipment.etd,
    eta: shipment.eta,
    cargo_type_name: shipment.cargo_type_name,
    remark: shipment.remark,
    status_histories,
    time_zone: reader.timeZone,
    origin_port_name: shipment.origin_port_name,
    destination_port_name: shipment.destination_port_name,
    carrier: shipment.carrier,
    vessel: shipment.vessel,
    voyage: shipment.voyage,
    containers: shipment.containers.map(({ number, size_type }) => ({ number, size_type })),
    first_eta: shipment.first_eta,
    eta_history: shipment.eta_history,
    arrived_on: shipment.arrived_on,
    progress: progressOf(
      shipment,
      dayIn(new Date(), reader.timeZone),
      Boolean(status_histories[0]?.consignee_address),
    ),
  };
}

/** From 0 to 1, by the calendar. Null for a shipment that was closed without getting there. */
function progressOf(
  { etd, eta, arrived_on, closed_on }: Shipment,
  today: string,
  isDelivery: boolean,
): number | null {
  if (arrived_on || isDelivery) return 1;
  if (closed_on) return null;
  return Math.min(NEARLY_THERE, Math.max(0, daysBetween(etd, today) / Math.max(1, daysBetween(etd, eta))));
}

/** The published shipment with a number. `match` picks among several, the newest being 0. */
export async function track(
  reader: Reader,
  number: string,
  match: number,
): Promise<TrackingResult | undefined> {
  const { found, isContainer } = await publishedWith(reader, number);
  const chosen = found[match];
  if (!chosen) return undefined;

  const shipment = await trackingOf(reader, await readRow(reader, transaction, chosen.id));
  const matches = found.map(({ bl, etd, eta, status }) => ({
    bl: isContainer ? null : bl,
    etd,
    eta,
    status,
  }));
  if (isContainer) {
    // The number is painted on the box, and the box is shared between customers.
    return {
      ...withoutPeople(shipment),
      bl: null,
      invoices: [],
      containers: [],
      cargo_type_name: null,
      withheld: 'container',
      matches,
    };
  }
  const isPrivate = (await readSetting(reader, 'tracking_hides_names')) === 'on';
  return isPrivate ? { ...withoutPeople(shipment), withheld: 'names', matches } : { ...shipment, matches };
}

/** Without names, addresses or anything that staff typed freely. */
function withoutPeople(shipment: Tracking): Tracking {
  return {
    ...shipment,
    shipper_name: null,
    consignee_name: null,
    consignee_address: null,
    remark: null,
    status_histories: shipment.status_histories.map((entry) => ({
      ...entry,
      remark: null,
      consignee_address: null,
    })),
    eta_history: shipment.eta_history?.map((change) => ({ ...change, reason: null })),
  };
}
