import type { Tracking } from '../../../contract/calls/tracking';
import { shownKey } from '../../../resources/define/fields';
import transaction from '../../../resources/transactions/transaction';
import type { Reader } from '../../records/core/reader';
import { sharedDocuments } from './documents';
import { promisedEtas } from './eta-changes';
import { refOf } from './find-by-number';
import { readMilestones, recordsDepartures, stepsToCome, type Milestones } from './milestones';
import type { Parties } from './parties';
import type { Shipment } from './private-link';
import { isShown, nameFor, publicDetails, publicValues, type Audience } from './public-fields';
import { historyEntryOf, sharedFilesOf, statusesOf, statusesOfAll, type Status } from './status-history';
import { dayOfStatus, decisiveStatuses, summarise } from './summary';

/** Builds the tracking answer: a shipment's public fields, its statuses and its summary. */

/** Every answer has these keys, even if their fields are not public. */
const EMPTY_TRACKING = {
  invoices: [],
  bl: null,
  shipper_name: null,
  consignee_name: null,
  shippment_method_name: null,
  etd: null,
  eta: null,
  cargo_type_name: null,
  remark: null,
};

/** The page and the printout show the basic fields separately, and the summary covers the last three. */
const NOT_IN_DETAILS = [
  ...Object.keys(EMPTY_TRACKING).map((key) => key.replace(/_name$/, '_id')),
  'consignee_address_id',
  'first_eta',
  'arrived_on',
  'eta_history',
];

/** The customer sees other values in these fields than the stored ones. None of them is among the details. */
const ADJUSTED_FIELDS = Object.fromEntries(
  (['first_eta', 'eta_history', 'arrived_on', 'shippment_method_id', 'cargo_type_id'] as const).map(
    (name) => [name, transaction.fields[name]],
  ),
);
const NOT_AS_STORED = [
  ...Object.entries(ADJUSTED_FIELDS).map(([name, field]) => shownKey(name, field)),
  'consignee_address_name',
];

/** All that is read to tell where a shipment stands. */
export interface TrackingFacts {
  shipment: Shipment;
  /** Newest first. */
  statuses: readonly Status[];
  milestones: Milestones;
}

export interface FactsWithParties extends TrackingFacts {
  parties: Parties;
}

interface TrackingOptions extends Partial<Omit<Audience, 'timeZone'>> {
  withFiles?: boolean;
}

/** It takes the same few queries for any number of shipments. */
export async function readFacts(reader: Reader, shipments: readonly Shipment[]): Promise<TrackingFacts[]> {
  const milestones = await readMilestones(reader);
  const histories = new Map(shipments.map(({ id }): [number, Status[]] => [id, []]));
  for (const status of await statusesOfAll(reader, [...histories.keys()]))
    histories.get(status.transaction_id)?.push(status);
  return shipments.map((shipment) => ({ shipment, statuses: histories.get(shipment.id) ?? [], milestones }));
}

export async function factsOf(reader: Reader, shipment: Shipment): Promise<TrackingFacts> {
  return {
    shipment,
    statuses: await statusesOf(reader, shipment.id),
    milestones: await readMilestones(reader),
  };
}

/** Returns a shipment as its customer sees it. */
export function trackingOf(
  { timeZone }: Pick<Reader, 'timeZone'>,
  { shipment, statuses, milestones }: TrackingFacts,
  { language = 'en', withFiles, ...viewer }: TrackingOptions = {},
): Tracking {
  const { fields } = transaction;
  const audience: Audience = { ...viewer, language, timeZone };
  const now = Date.now();
  const { first_eta, eta_history } = promisedEtas(shipment);
  const showsReason = isShown(fields.eta_history.fields.reason, audience);
  const reason = showsReason ? (eta_history[0]?.reason ?? null) : null;
  const { etd, eta } = shipment;
  const destinationZone = shipment.destination_port_time_zone?.toString();
  const summary = summarise({ etd, eta, plan: first_eta, reason, destinationZone }, statuses, {
    now,
    timeZone,
    recordsDepartures: recordsDepartures(milestones, statuses),
  });

  // The stored `arrived_on` can lag an expected arrival by a minute, so it is recomputed to match the summary.
  const { arrival } = decisiveStatuses(statuses, now);
  const arrived_on = arrival ? dayOfStatus(arrival, timeZone) : null;
  const adjusted = {
    first_eta,
    eta_history,
    arrived_on,
    shippment_method_name: nameFor(
      audience,
      shipment.shippment_method_name,
      shipment.shippment_method_name_indonesian,
    ),
    cargo_type_name: nameFor(audience, shipment.cargo_type_name, shipment.cargo_type_name_indonesian),
  };
  const values = Object.assign(
    { ...EMPTY_TRACKING },
    publicValues(fields, shipment, audience, NOT_AS_STORED),
    publicValues(ADJUSTED_FIELDS, adjusted, audience),
  );
  return Object.assign(values, {
    consignee_address: isShown(fields.consignee_address_id, audience)
      ? shipment.consignee_address_name
      : null,
    details: publicDetails(fields, shipment, audience, NOT_IN_DETAILS),
    status_histories: statuses.map((status) =>
      Object.assign(historyEntryOf(status, audience, now), withFiles && { files: sharedFilesOf(status) }),
    ),
    ...(withFiles && { documents: sharedDocuments(shipment) }),
    steps_to_come: stepsToCome(milestones, statuses, summary, audience),
    summary,
    progress: summary.progress,
    ref: refOf(shipment),
    time_zone: timeZone,
    language: language === 'id' ? 'id' : 'en',
    withheld: viewer.withheld,
  } as const);
}
