import type { TrackingQuery, TrackingResult } from '../../../contract/calls/tracking';
import type { CustomerLanguage } from '../../../contract/label';
import { LIMITS } from '../../../contract/limits';
import transaction from '../../../resources/transactions/transaction';
import type { Reader } from '../../records/core/reader';
import { readRow } from '../../records/read';
import { readDefaultLanguage, readSetting } from '../site/settings';
import { findPublishedByNumber, refOf, type Candidate } from './find-by-number';
import { languageOfParties, type Party } from './parties';
import type { Shipment } from './private-link';
import { isShown, nameFor, type Audience } from './public-fields';
import { hasRouteMap } from './route-map';
import { factsOf, trackingOf } from './tracking';

/** Answers a visitor who asks for a shipment by its number or by a private link. */

export interface Found extends Pick<Audience, 'withheld'> {
  shipment: Shipment;
  /** The party whose page gave the link. */
  givenBy?: Party;
  /** Only for a number: the shipments that have it. */
  matches?: Candidate[];
}

/** Finds the published shipment with a number. Among several, `ref` picks one permanently, and `match` by its index. */
export async function shipmentWithNumber(
  reader: Reader,
  number: string,
  choice: { ref?: string; match: number },
): Promise<Found | undefined> {
  const { found, isContainer } = await findPublishedByNumber(reader, number);
  const chosen = choice.ref ? found.find((each) => refOf(each) === choice.ref) : found[choice.match];
  if (!chosen) return undefined;

  const hidesNames = (await readSetting(reader, 'tracking_hides_names')) === 'on';
  return {
    shipment: await readRow(reader, transaction, chosen.id),
    // Anyone can read a container's number off the box, and several customers can share one container.
    withheld: isContainer ? 'container' : hidesNames ? 'names' : undefined,
    matches: found.filter((each, index) => index < LIMITS.trackingMatches || each === chosen),
  };
}

export async function languageFor(
  reader: Reader,
  { shipment, givenBy, withheld }: Found,
  lang: TrackingQuery['lang'],
): Promise<CustomerLanguage> {
  // A program that compares the names of statuses goes on getting the same ones, whatever language staff choose.
  if (lang !== 'auto') return lang ?? givenBy?.language ?? 'en';
  if (withheld === 'container') return readDefaultLanguage(reader);
  return givenBy?.language ?? languageOfParties(reader, shipment);
}

export async function trackingResultOf(
  reader: Reader,
  found: Found,
  language: CustomerLanguage,
): Promise<TrackingResult> {
  const { shipment, withheld, matches } = found;
  const audience: Audience = { language, timeZone: reader.timeZone, withheld };
  const shows = (name: 'bl' | 'etd' | 'eta') => isShown(transaction.fields[name], audience);
  const tracking = trackingOf(reader, await factsOf(reader, shipment), { ...audience, withFiles: !matches });
  return Object.assign(tracking, {
    has_map: (await hasRouteMap(reader, shipment, audience)) ? 1 : 0,
    matches: matches?.map((each) => ({
      bl: shows('bl') ? each.bl : null,
      etd: shows('etd') ? each.etd : null,
      eta: shows('eta') ? each.eta : null,
      status: nameFor(audience, each.status, each.status_indonesian),
      ref: refOf(each),
      number: each.number,
    })),
  } as const);
}
