import { DEFAULT_TIME_ZONE } from '../../contract/instant';
import type { Tracking } from '../../contract/calls/tracking';

/** The company's zone. Another API does not name one. */
export function timeZoneOf(shipment: Tracking): string {
  return shipment.time_zone ?? DEFAULT_TIME_ZONE;
}
