/** A workbook stores a date as a serial number: the days since 1900 or 1904 began. Excel counts a 29 February 1900. */
const DAY_SECONDS = 86_400;
const SERIAL_OF_1970 = 25_569;
const SERIAL_OF_1904 = 1_462;
const FIRST_OF_MARCH_1900 = 61;
const AFTER_9999 = 2_958_466;

/** Converts a serial number to `2026-08-17` or `2026-08-17 14:30:00`. */
export function serialToWallTime(serial: number, is1904: boolean): string | undefined {
  const days = is1904 ? serial + SERIAL_OF_1904 : serial;
  if (days < 1 || days >= AFTER_9999) return undefined;
  const leapDayOffset = days < FIRST_OF_MARCH_1900 - 1 ? 1 : 0;
  const seconds = Math.round((days + leapDayOffset - SERIAL_OF_1970) * DAY_SECONDS);
  return new Date(seconds * 1000).toISOString().slice(0, 19).replace('T00:00:00', '').replace('T', ' ');
}

/** Converts a day, or a local time such as `2026-08-17T14:30:00`, to a serial number. */
export function toSerial(wallTime: string): number {
  const days =
    Date.parse(wallTime.length > 10 ? `${wallTime}Z` : wallTime) / 1000 / DAY_SECONDS + SERIAL_OF_1970;
  return days < FIRST_OF_MARCH_1900 ? days - 1 : days;
}
