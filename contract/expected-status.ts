const HOUR_MS = 3_600_000;

/** The latest date that a status can have and count already. The hour allows for a clock or a zone that is a little off. */
export function expectedAfter(now: number): number {
  return now + HOUR_MS;
}
