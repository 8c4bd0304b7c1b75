import { sql } from 'kysely';
import { daysBetween } from '../../../contract/calendar-day';
import { dayIn } from '../../../contract/instant';
import { trackingTexts } from '../../../i18n/tracking';
import { summaryOf } from '../../../i18n/tracking-facts';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import type { Reader } from '../../records/core/reader';
import { queryByIds } from '../../records/fields/query-by-ids';
import type { RouteMap } from '../map/draw-map';
import type { Place } from '../map/frame';
import { readCompany } from '../site/settings';
import { recordsDepartures } from './milestones';
import type { Shipment } from './private-link';
import { isShown, type Audience } from './public-fields';
import type { Status } from './status-history';
import { dayOfStatus, decisiveStatuses, isExpected, JUST_LEFT, NEARLY_THERE } from './summary';
import { shipmentTables } from './tables';
import { factsOf, trackingOf, type TrackingFacts } from './tracking';

/** Decides what a shipment's map shows: which ports lie on its way, and where the mark is. */

/** A port on the way, with the statuses that the shipment got there, oldest first. */
interface Hub {
  place: Place;
  statuses: Status[];
}

/** Returns those of these ports that have a position, by id. */
async function readPlaces(
  reader: Reader,
  ids: readonly (number | null)[],
): Promise<Map<number | null, Place>> {
  const ports = await queryByIds(
    reader,
    [readPlaces, 'places'],
    ids.filter((id) => id !== null),
    (isInIds) =>
      shipmentTables(reader.db)
        .selectFrom('port')
        .select(['id', 'name', 'latitude', 'longitude'])
        .where(isInIds(sql.ref('id'))),
  );
  return new Map(
    ports
      .filter(({ latitude, longitude }) => latitude !== null && longitude !== null)
      .map(({ id, name, latitude, longitude }) => [
        id,
        { name, latitude: Number(latitude), longitude: Number(longitude) },
      ]),
  );
}

async function endsOf(
  reader: Reader,
  shipment: Shipment,
  audience: Audience,
): Promise<[Place, Place] | undefined> {
  const [from = null, to = null] = (['origin_port_id', 'destination_port_id'] as const).map((name) =>
    isShown(transaction.fields[name], audience) ? shipment[name] : null,
  );
  if (!from || !to) return undefined;
  const places = await readPlaces(reader, [from, to]);
  const [origin, destination] = [places.get(from), places.get(to)];
  return origin && destination && [origin, destination];
}

export async function hasRouteMap(reader: Reader, shipment: Shipment, audience: Audience): Promise<boolean> {
  return (await endsOf(reader, shipment, audience)) !== undefined;
}

/** Returns the SVG, or undefined unless both of the shipment's ports have a position. */
export async function routeMapOf(
  reader: Reader,
  shipment: Shipment,
  audience: Audience,
): Promise<string | undefined> {
  const [origin, destination] = (await endsOf(reader, shipment, audience)) ?? [];
  if (!origin || !destination) return undefined;

  const facts = await factsOf(reader, shipment);
  const ends = [shipment.origin_port_id, shipment.destination_port_id];
  const portIds = isShown(transactionStatus.fields.port_id, audience)
    ? facts.statuses.map(({ port_id }) => port_id)
    : [];
  const places = await readPlaces(
    reader,
    portIds.filter((id) => !ends.includes(id)),
  );
  const hubs = hubsOf(facts, places);
  const texts = trackingTexts(audience.language);

  const draw = await reader.remember(routeMapOf, 'drawer', async () =>
    (await import('../map/draw-map')).createMapDrawer(),
  );
  return draw({
    stops: [origin, ...hubs.map(({ place }) => place), destination],
    others: [...places.values()].filter((place) => !hubs.some((hub) => hub.place === place)),
    mark: markOf(reader, facts, hubs),
    color: (await readCompany(reader)).color,
    title: texts.mapOf(origin.name, destination.name),
    note: texts.schematic,
  });
}

/** A port is on the way if the shipment is there between its departure and its arrival. A depot before or after is not. */
function hubsOf({ statuses, milestones }: TrackingFacts, places: ReadonlyMap<number | null, Place>): Hub[] {
  const hubs: Hub[] = [];
  let hasLeft = !recordsDepartures(milestones, statuses);
  for (const status of statuses.toReversed()) {
    if (status.shippment_status_stage === 'arrived' || status.shippment_status_stage === 'closed') break;
    hasLeft ||= status.shippment_status_milestone === 'departed';
    const place = places.get(status.port_id);
    if (!hasLeft || !place) continue;
    const known = hubs.find((hub) => hub.place === place);
    if (known) known.statuses.push(status);
    else hubs.push({ place, statuses: [status] });
  }
  return hubs;
}

/** The mark goes by the calendar from the port where the shipment was last seen to the one where it is due next. */
function markOf(reader: Reader, facts: TrackingFacts, hubs: readonly Hub[]): RouteMap['mark'] {
  const { progress } = summaryOf(trackingOf(reader, facts));
  if (progress === null) return undefined;
  if (progress === 1) return { leg: hubs.length, share: 1 };
  if (progress === 0 || hubs.length === 0) return { leg: 0, share: progress };

  const { timeZone } = reader;
  const now = Date.now();
  const hasHappened = (status: Status) => !isExpected(status, now);
  const leg = hubs.findLastIndex(({ statuses }) => statuses.some(hasHappened)) + 1;
  const { departure, hold } = decisiveStatuses(facts.statuses, now);
  const lastSeen = hubs[leg - 1]?.statuses.findLast(hasHappened);
  if (lastSeen && hold) return { leg, share: 0 };

  const [last, next] = [lastSeen ?? departure, hubs[leg]?.statuses[0]];
  const start = last ? dayOfStatus(last, timeZone) : facts.shipment.etd;
  const end = next ? dayOfStatus(next, timeZone) : facts.shipment.eta;
  const share = daysBetween(start, dayIn(new Date(now), timeZone)) / Math.max(1, daysBetween(start, end));
  return { leg, share: Math.max(lastSeen ? 0 : JUST_LEFT, Math.min(NEARLY_THERE, share)) };
}
