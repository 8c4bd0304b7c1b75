import { toZonedIso } from '../../../contract/instant';

const MINUTE_MS = 60_000;

/** Without seconds, which the form cannot show: two statuses of one minute then go by the order of entry. */
export function thisMinute(timeZone: string): string {
  return toZonedIso(new Date(Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS), timeZone);
}
