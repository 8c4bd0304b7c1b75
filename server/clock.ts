export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** A moment from now, as instants are stored. A negative span is in the past. */
export const inMs = (ms: number) => new Date(Date.now() + ms).toISOString();
export const startOfMinute = () => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
export const inDays = (days: number) => inMs(days * DAY_MS);
