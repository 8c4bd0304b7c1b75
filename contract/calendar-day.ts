import type { Language } from './label';

/** Days are `YYYY-MM-DD` texts. They never pass through a time zone. */

const MONTHS = {
  en: ['Jan', 'Feb', 'Mar', 'Apr', 'May', 'Jun', 'Jul', 'Aug', 'Sep', 'Oct', 'Nov', 'Dec'],
  id: ['Jan', 'Feb', 'Mar', 'Apr', 'Mei', 'Jun', 'Jul', 'Agu', 'Sep', 'Okt', 'Nov', 'Des'],
};
const DAY_MS = 86_400_000;

/** A year outside this range is a slip of the hand, such as 0026 or 2206. */
export const YEARS = { first: 1900, last: 2199 } as const;

export function isDay(text: string): boolean {
  if (!/^\d{4}-\d\d-\d\d$/.test(text)) return false;
  const year = Number(text.slice(0, 4));
  // A date rolls 30 February over into March, and month 13 into January, which shows in its month.
  const month = Number(text.slice(5, 7)) - 1;
  const exists = new Date(Date.UTC(year, month, Number(text.slice(8)))).getUTCMonth() === month;
  return exists && year >= YEARS.first && year <= YEARS.last;
}

export function addDays(day: string, days: number): string {
  return new Date(Date.parse(day) + days * DAY_MS).toISOString().slice(0, 10);
}

/** The Monday on which a day's week begins. */
export function startOfWeek(day: string): string {
  return addDays(day, -((new Date(day).getUTCDay() + 6) % 7));
}

/** A year of two digits is one from 1970 to 2069. */
export function fullYear(twoDigits: number): number {
  return twoDigits + (twoDigits < 70 ? 2000 : 1900);
}

export function daysBetween(from: string, to: string): number {
  return Math.round((Date.parse(to) - Date.parse(from)) / DAY_MS);
}

/** `2026-08-17` is `17 Aug 2026`. What is no day comes back as it is. */
export function formatDay(text: string, language: Language = 'en'): string {
  const day = text.slice(0, 10);
  if (!isDay(day)) return text;
  return `${Number(day.slice(8))} ${monthName(Number(day.slice(5, 7)), language)} ${day.slice(0, 4)}`;
}

/** The short name of a month, counted from 1. */
export function monthName(month: number, language: Language = 'en'): string {
  return MONTHS[language === 'id' ? 'id' : 'en'][month - 1] ?? '';
}

/** What an input holds for something typed that is no day or time, so that the server refuses it by name. */
export const NOT_A_DAY = '0000-00-00';
