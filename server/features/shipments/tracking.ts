import type { Language } from '../../../contract/label';
import { LIMITS } from '../../../contract/limits';
import type { Tracking, TrackingResult } from '../../../contract/calls/tracking';
import transaction from '../../../resources/transactions/transaction';
import { readRow } from '../../records/read';
import type { Reader } from '../../records/core/reader';
import { readSetting } from '../site/settings';
import { sharedDocuments } from './documents';
import { promisedEtas } from './eta-changes';
import { findPublishedByNumber, refOf } from './find-by-number';
import type { Shipment } from './private-link';
import { isShown, publicDetails, publicValues, type Audience } from './public-fields';
import { historyEntryOf, sharedFilesOf, statusesOf, type Status } from './status-history';
import { dayOfStatus, decisiveStatuses, summarise } from './summary';
import { shipmentTables } from './tables';

/** Builds the tracking answer: a shipment's public fields, its statuses and its summary. */

/** Every answer has these keys, even if their fields are not public. */
const EMPTY_TRACKING = {
  invoices: [],
  bl: null,
  shipper_name: null,
  consignee_name: null,
  consignee_address_name: null,
  shippment_method_name: null,
  etd: null,
  eta: null,
  cargo_type_name: null,
  remark: null,
};

/** The page and the printout show the basic fields separately, and the summary covers the last three. */
const NOT_IN_DETAILS = [
  ...Object.keys(EMPTY_TRACKING).map((key) => key.replace(/_name$/, '_id')),
  'first_eta',
  'arrived_on',
  'eta_history',
];

interface TrackingOptions {
  language?: Language;
  withheld?: Tracking['withheld'];
  withFiles?: boolean;
}

/** Returns a shipment as its customer sees it. */
export async function trackingOf(
  reader: Reader,
  shipment: Shipment,
  { language = 'en', withheld, withFiles }: TrackingOptions = {},
): Promise<Tracking> {
  const { timeZone } = reader;
  const { fields } = transaction;
  const audience: Audience = { language, timeZone, withheld };
  const now = Date.now();
  const statuses = await statusesOf(reader, shipment.id);

  const { first_eta, eta_history } = promisedEtas(shipment);
  const showsReason = isShown(fields.eta_history.fields.reason, audience);
  const reason = showsReason ? (eta_history[0]?.reason ?? null) : null;
  const { etd, eta } = shipment;
  const destinationZone = shipment.destination_port_time_zone?.toString();
  const summary = summarise({ etd, eta, plan: first_eta, reason, destinationZone }, statuses, {
    now,
    timeZone,
    recordsDepartures: await recordsDepartures(reader, statuses),
  });

  // The stored `arrived_on` can lag an expected arrival by a minute, so it is recomputed to match the summary.
  const { arrival } = decisiveStatuses(statuses, now);
  const arrived_on = arrival ? dayOfStatus(arrival, timeZone) : null;
  const row = { ...shipment, first_eta, eta_history, arrived_on };
  const { consignee_address_name, ...values } = { ...EMPTY_TRACKING, ...publicValues(fields, row, audience) };
  return {
    ...values,
    consignee_address: consignee_address_name,
    details: publicDetails(fields, row, audience, NOT_IN_DETAILS),
    status_histories: statuses.map((status) => ({
      ...historyEntryOf(status, audience, now),
      ...(withFiles && { files: sharedFilesOf(status) }),
    })),
    ...(withFiles && { documents: sharedDocuments(shipment) }),
    summary,
    progress: summary.progress,
    ref: refOf(shipment),
    time_zone: timeZone,
    withheld,
  };
}

async function recordsDepartures({ db }: Reader, statuses: readonly Status[]): Promise<boolean> {
  if (statuses.some((status) => status.shippment_status_milestone === 'departed')) return true;
  const departure = await shipmentTables(db)
    .selectFrom('shippment_status')
    .select('id')
    .where('milestone', '=', 'departed')
    .where('status', '=', 1)
    .executeTakeFirst();
  return departure !== undefined;
}

/**
 * Tracks the published shipment with a number. Among several, `ref` picks one permanently, and `match` by its index.
 */
export async function trackByNumber(
  reader: Reader,
  number: string,
  choice: { ref?: string; match: number },
): Promise<TrackingResult | undefined> {
  const { found, isContainer } = await findPublishedByNumber(reader, number);
  const chosen = choice.ref ? found.find((each) => refOf(each) === choice.ref) : found[choice.match];
  if (!chosen) return undefined;

  const hidesNames = (await readSetting(reader, 'tracking_hides_names')) === 'on';
  // Anyone can read a container's number off the box, and several customers can share one container.
  const withheld = isContainer ? 'container' : hidesNames ? 'names' : undefined;
  const shipment = await trackingOf(reader, await readRow(reader, transaction, chosen.id), { withheld });

  const audience: Audience = { language: 'en', timeZone: reader.timeZone, withheld };
  const shows = (name: 'bl' | 'etd' | 'eta') => isShown(transaction.fields[name], audience);
  const matches = found
    .filter((each, index) => index < LIMITS.trackingMatches || each === chosen)
    .map((each) => ({
      bl: shows('bl') ? each.bl : null,
      etd: shows('etd') ? each.etd : null,
      eta: shows('eta') ? each.eta : null,
      status: each.status,
      ref: refOf(each),
      number: each.number,
    }));
  return { ...shipment, matches };
}
