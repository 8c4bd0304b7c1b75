import { fullYear } from '../../../contract/calendar-day';

const DAY_FIRST = [/^(\d\d?)\D+(\d\d?)\D+(\d{4}|\d\d)$/, /^(\d\d)(\d\d)(\d{4}|\d\d)$/];

/** Reads `17/8/26`, `17082026` or `2026-08-17` as `YYYY-MM-DD`. It does not check that the day exists. */
export function readTypedDay(typed: string): string | undefined {
  const text = typed.trim();
  if (/^\d{4}-\d\d-\d\d$/.test(text)) return text;
  const [, day, month, year] = DAY_FIRST.map((shape) => shape.exec(text)).find(Boolean) ?? [];
  if (!day || !month || !year) return undefined;
  return `${year.length === 2 ? fullYear(Number(year)) : year}-${month.padStart(2, '0')}-${day.padStart(2, '0')}`;
}
