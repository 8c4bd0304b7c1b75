export const MINUTE_MS = 60_000;
export const HOUR_MS = 60 * MINUTE_MS;
export const DAY_MS = 24 * HOUR_MS;

/** Returns the instant `ms` from now as ISO text, the form that is stored. A negative `ms` is in the past. */
export const inMs = (ms: number) => new Date(Date.now() + ms).toISOString();
export const startOfMinute = () => Math.floor(Date.now() / MINUTE_MS) * MINUTE_MS;
export const inDays = (days: number) => inMs(days * DAY_MS);
