import { tzOffset } from '@date-fns/tz/tzOffset';
import { formatDay, isDay } from './calendar-day';
import type { Language } from './label';

export const DEFAULT_TIME_ZONE = 'Asia/Jakarta';

const MINUTE_MS = 60_000;
const DAY_MS = 86_400_000;
const ISO_8601 =
  /^(\d{4}-\d\d-\d\d)(?:[T ]((?:[01]\d|2[0-3]):[0-5]\d)(:[0-5]\d(?:\.\d{1,9})?)? ?(Z|[+-](?:0\d|1[0-4])(?::?[0-5]\d)?)?)?$/;
const INDONESIAN_ZONES: Record<string, string> = {
  'Asia/Jakarta': 'WIB',
  'Asia/Pontianak': 'WIB',
  'Asia/Makassar': 'WITA',
  'Asia/Jayapura': 'WIT',
};

/** A zone's name as the zone database spells it, or undefined if there is no such zone. */
export function canonicalTimeZone(name: string): string | undefined {
  try {
    const { timeZone } = new Intl.DateTimeFormat('en', { timeZone: name }).resolvedOptions();
    // Some engines answer with a city's former name (Asia/Saigon); the given one is kept then.
    return timeZone.toLowerCase() === name.toLowerCase() ? timeZone : name;
  } catch {
    return undefined;
  }
}

/** Reads ISO 8601. A time without an offset is on the clocks of `timeZone`. */
export function parseInstant(text: string, timeZone: string): Date | undefined {
  const [, day, time = '00:00', seconds = ':00', offset] = ISO_8601.exec(text) ?? [];
  if (!day || !isDay(day)) return undefined;
  const wall = Date.parse(`${day}T${time}${seconds.slice(0, 7)}Z`);
  const minutes = offset ? parseOffset(offset) : offsetOfWallTime(wall, timeZone);
  return new Date(wall - minutes * MINUTE_MS);
}

/** ISO 8601 with the offset of `timeZone`: `2026-08-17T14:30:00+07:00`. */
export function toZonedIso(instant: Date, timeZone: string): string {
  const minutes = offsetAt(instant.getTime(), timeZone);
  const wall = new Date(instant.getTime() + minutes * MINUTE_MS);
  // Every row has instants, and `toISOString` takes several times as long as this.
  const day = `${padded(wall.getUTCFullYear(), 4)}-${padded(wall.getUTCMonth() + 1)}-${padded(wall.getUTCDate())}`;
  const time = `${padded(wall.getUTCHours())}:${padded(wall.getUTCMinutes())}:${padded(wall.getUTCSeconds())}`;
  const fraction = wall.getUTCMilliseconds() === 0 ? '' : `.${padded(wall.getUTCMilliseconds(), 3)}`;
  const size = Math.abs(minutes);
  return `${day}T${time}${fraction}${minutes < 0 ? '-' : '+'}${padded(Math.floor(size / 60))}:${padded(size % 60)}`;
}

const padded = (number: number, digits = 2) => String(number).padStart(digits, '0');

/** The calendar day that it is in a zone. */
export function dayIn(instant: Date, timeZone: string): string {
  return toZonedIso(instant, timeZone).slice(0, 10);
}

/** WIB, WITA or WIT at home; `UTC+8` or `UTC+5:30` abroad. */
export function zoneLabel(instant: Date, timeZone: string): string {
  const offset = toZonedIso(instant, timeZone).slice(-6);
  return INDONESIAN_ZONES[timeZone] ?? `UTC${offset.replace(/^\+00:00$|:00$|(?<=^.)0/g, '')}`;
}

/** `17 Aug 2026, 14:30 WIB`, whatever the zone of the machine. What is no instant comes back as it is. */
export function formatInstant(text: string, timeZone: string, language: Language = 'en'): string {
  const instant = parseInstant(text, timeZone);
  if (!instant) return text;
  const wall = toZonedIso(instant, timeZone);
  return `${formatDay(wall, language)}, ${wall.slice(11, 16)} ${zoneLabel(instant, timeZone)}`;
}

/** Asking the zone database costs more than reading a row, so the offset of each day without a change of clocks is kept. */
const DAY_OFFSETS = new Map<string, Map<number, number | null>>();
const KEPT_DAYS = 10_000;

function offsetAt(time: number, timeZone: string): number {
  const ask = (at: number) => Math.round(tzOffset(timeZone, new Date(at)));
  const day = Math.floor(time / DAY_MS);
  let offsets = DAY_OFFSETS.get(timeZone);
  if (!offsets || offsets.size >= KEPT_DAYS) DAY_OFFSETS.set(timeZone, (offsets = new Map()));
  if (!offsets.has(day)) {
    const offset = ask(day * DAY_MS);
    offsets.set(day, offset === ask((day + 1) * DAY_MS) ? offset : null);
  }
  return offsets.get(day) ?? ask(time);
}

/** Where the clocks change, a repeated time is its first occurrence and a skipped one moves forward. */
function offsetOfWallTime(wall: number, timeZone: string): number {
  const before = offsetAt(wall - DAY_MS, timeZone);
  const after = offsetAt(wall + DAY_MS, timeZone);
  return [before, after].find((offset) => offsetAt(wall - offset * MINUTE_MS, timeZone) === offset) ?? before;
}

function parseOffset(offset: string): number {
  if (offset === 'Z') return 0;
  const digits = offset.slice(1).replace(':', '');
  return (offset.startsWith('-') ? -1 : 1) * (Number(digits.slice(0, 2)) * 60 + Number(digits.slice(2)));
}
