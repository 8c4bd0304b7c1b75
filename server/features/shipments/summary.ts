import { daysBetween } from '../../../contract/calendar-day';
import { dayIn } from '../../../contract/instant';
import type { Summary } from '../../../contract/calls/tracking';
import { expectedAfter } from '../../../contract/expected-status';

/** Works out a shipment's summary for tracking: its state, its day of arrival, its delay and its progress. */

/** The progress of a shipment under way stays between these, so that it is drawn clear of both ends of its route. */
export const JUST_LEFT = 0.08;
export const NEARLY_THERE = 0.92;

/** What the summary needs to know of a status. The keys are those of a `transaction_status` row. */
export interface DatedStatus {
  date: string;
  port_time_zone: string | number | null;
  shippment_status_stage: string | number | null;
  shippment_status_milestone?: string | number | null;
  shippment_status_is_delivery?: string | number | null;
  shippment_status_keeps_hold?: string | number | null;
}

export interface Clock {
  now: number;
  /** The company's time zone. */
  timeZone: string;
}

export interface Schedule {
  etd: string;
  eta: string;
  /** The ETA at first publication. */
  plan: string;
  /** The reason that was given with the latest change of the ETA. */
  reason: string | null;
  destinationZone?: string;
}

export function isExpected({ date }: { date: string }, now: number): boolean {
  return Date.parse(date) > expectedAfter(now);
}

/** Returns a status's day in the time zone where it happened, which is the day that is shown beside it. */
export function dayOfStatus({ date, port_time_zone }: DatedStatus, companyZone: string): string {
  return dayIn(new Date(date), String(port_time_zone ?? companyZone));
}

/** Picks the statuses that decide a shipment's progress. `statuses` must be newest first. */
export function decisiveStatuses<Status extends DatedStatus>(statuses: readonly Status[], now: number) {
  const happened = statuses.filter((status) => !isExpected(status, now));
  const [current] = happened;
  return {
    current,
    closing: current?.shippment_status_stage === 'closed' ? current : undefined,
    hold: startOfHold(happened),
    departure: happened.findLast((status) => status.shippment_status_milestone === 'departed'),
    arrival: happened.findLast((status) => status.shippment_status_stage === 'arrived'),
    nextExpected: statuses.findLast((status) => isExpected(status, now)),
  };
}

/** Returns the status that began a hold which still goes on. Any later status ends a hold, unless it keeps one. */
function startOfHold<Status extends DatedStatus>(newestFirst: readonly Status[]): Status | undefined {
  let start: Status | undefined;
  for (const status of newestFirst) {
    if (status.shippment_status_stage === 'held') start = status;
    else if (!status.shippment_status_keeps_hold || status.shippment_status_stage === 'closed') break;
  }
  return start;
}

/**
 * Returns the summary that the customer sees. `statuses` are newest first. A company without a status that has the
 * milestone `departed` does not record departures, so its shipments count as departed from their ETD.
 */
export function summarise(
  { etd, eta, plan, reason, destinationZone }: Schedule,
  statuses: readonly DatedStatus[],
  { now, timeZone, recordsDepartures }: Clock & { recordsDepartures: boolean },
): Summary {
  const { closing, departure, arrival } = decisiveStatuses(statuses, now);
  const arrivalDay = arrival && dayOfStatus(arrival, timeZone);
  const noDelay = { days_late: null, reason: null };

  function delayUntil(day: string) {
    const days_late = daysBetween(plan, day);
    // A change that left the ETA on time does not explain a late arrival.
    return { days_late, reason: days_late > 0 && eta > plan ? reason : null };
  }

  if (closing && isDelivery(closing)) {
    const delay = arrivalDay ? delayUntil(arrivalDay) : noDelay;
    return { kind: 'delivered', day: dayOfStatus(closing, timeZone), ...delay, progress: 1 };
  }
  if (closing) return { kind: 'ended', day: null, ...noDelay, progress: arrival ? 1 : null };
  if (arrivalDay) return { kind: 'arrived', day: arrivalDay, ...delayUntil(arrivalDay), progress: 1 };

  const today = dayIn(new Date(now), timeZone);
  const shareSince = (start: string) =>
    Math.min(NEARLY_THERE, daysBetween(start, today) / Math.max(1, daysBetween(start, eta)));
  const progress = departure
    ? Math.max(JUST_LEFT, shareSince(dayOfStatus(departure, timeZone)))
    : recordsDepartures
      ? 0
      : Math.max(0, shareSince(etd));
  // An arrival counts by its day where it happens, so a shipment is not late while its ETA is still today there.
  const isOverdue = eta < today && eta < dayIn(new Date(now), destinationZone ?? timeZone);
  return { kind: isOverdue ? 'overdue' : 'estimated', day: eta, ...delayUntil(eta), progress };
}

/** A status such as "Returned to sender" may need an address too, so the milestone overrides `is_delivery`. */
export function isDelivery(
  status: Pick<DatedStatus, 'shippment_status_milestone' | 'shippment_status_is_delivery'>,
): boolean {
  const { shippment_status_milestone: milestone, shippment_status_is_delivery } = status;
  return milestone === 'delivered' || (shippment_status_is_delivery === 1 && milestone !== 'cancelled');
}
