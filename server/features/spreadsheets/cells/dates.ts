import { fullYear, isDay } from '../../../../contract/calendar-day';
import { plainCharacters } from '../../../../contract/clean-text';
import type { DateOrder } from '../../../../contract/import';
import type { DateParts } from '../../../../resources/define/fields/sheet-part';

/** Month names in English and Indonesian, with older spellings. Any prefix of three letters or more matches. */
const MONTHS = [
  'january januari',
  'february februari pebruari',
  'march maret mrt',
  'april',
  'may mei',
  'june juni',
  'july juli',
  'august agustus agt ags agst',
  'september',
  'october oktober',
  'november nopember',
  'december desember',
].map((names) => names.split(' '));

const ZONES: Record<string, string> = {
  wib: '+07:00',
  wita: '+08:00',
  wit: '+09:00',
  utc: 'Z',
  gmt: 'Z',
  z: 'Z',
};

const WEEKDAY = /^(mon|tue|wed|thu|fri|sat|sun|sen|sel|rab|kam|jum|sab|min)[a-z'’]*[.,]* +/;
const YEAR = String.raw`(?<year>\d{4}|\d\d)(?![\d:])`;
const DAY = String.raw`(?<day>\d\d?)(st|nd|rd|th)?`;
const SPELLINGS = [
  /^(?<year>\d{4})[-/. ](?<month>\d\d?|[a-z]+)[-/. ](?<day>\d\d?)(?!\d)/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  RegExp(String.raw`^(?<first>\d\d?)(?<mark>[-/. ]+)(?<second>\d\d?)(?<yearMark>[-/. ]+)${YEAR}`),
  RegExp(String.raw`^${DAY}(?<mark>[-/. ]*)(of )?(?<month>[a-z]+)(?<yearMark>[-/.,' ]*)${YEAR}`),
  RegExp(String.raw`^(?<month>[a-z]+)(?<mark>[-/. ]*)${DAY}(?<yearMark>[-/., ]+)${YEAR}`),
];
/** With a dash, both numbers need two digits, since `3-5` may be three days. `28.12` is too like a number. */
const YEARLESS_SPELLINGS = [
  /^(?<first>\d\d?)\/(?<second>\d\d?)(?!\d)/,
  /^(?<first>\d\d)-(?<second>\d\d)(?!\d)/,
  RegExp(String.raw`^${DAY}[-/. ]*(of )?(?<month>[a-z]+)\.?`),
  RegExp(String.raw`^(?<month>[a-z]+)[-/. ]*${DAY}(?!\d)`),
];
const RANGE = /\d(?: ?[a-z]{3,9})? *(?:[-~&]|s[/.]?d\.?|to|until|sampai|hingga) *(?:[a-z]{3,9}\.? ?)?\d/;
/** How spreadsheets show a formula's 0 in a column of dates, such as `00/01/1900` and `30/12/1899`. */
const ZERO_DATE =
  /^(00?[-/. ](jan|0?1)[-/. ](19)?00|0?1\/00?\/(19)?00|1900-01-00|1899-12-30|(30.12|12.30).1899)( 0?0:00(:00)?)?$/i;
/** A date without a year is tried in this one, which has a 29 February. */
const ANY_YEAR = 2000;
const TIME =
  /^(?:t|[, ]+(?:pukul |jam |at )?)(\d\d?)[:.](\d\d)(?:[:.](\d\d)([.,]\d+)?)? *([ap])?(?:\.?m\.?)? *(?:utc(?=[+-])|gmt(?=[+-]))?(wita?|wib|utc|gmt|z|[+-]\d\d(?::?\d\d)?)?$/;

const MAX_LENGTH = 100;

/**
 * Parses a date both day first and month first. The results differ only for text such as `03/04/2026`. A date without
 * a year is read only if `givenYear` supplies one.
 */
export function parseDateBothWays(
  text: string,
  givenYear?: number,
): Record<DateOrder, DateParts> | undefined {
  if (text.length > MAX_LENGTH) return undefined;
  const lowered = plainCharacters(text).toLowerCase().replace(WEEKDAY, '');
  for (const spelling of givenYear ? [...SPELLINGS, ...YEARLESS_SPELLINGS] : SPELLINGS) {
    const match = spelling.exec(lowered);
    const time = match && parseTime(lowered.slice(match[0].length));
    if (!match?.groups || typeof time !== 'string' || hasMarksOfRange(match.groups)) continue;
    if (/^[a-z]/.test(lowered) && endsInSecondDay(match.groups)) continue;

    const { year = String(givenYear), month, day, first, second } = match.groups;
    if (!match.groups.year && !isDayAndMonth(match.groups)) continue;
    const wholeYear = year.length > 2 ? year : fullYear(Number(year));
    const toParts = (ofMonth = '', ofDay = '') => ({
      day: `${wholeYear}-${twoDigits(monthNumber(ofMonth))}-${twoDigits(ofDay)}`,
      time,
    });
    return { dmy: toParts(month ?? second, day ?? first), mdy: toParts(month ?? first, day ?? second) };
  }
  return undefined;
}

/** Returns the only order that makes `text` a valid day, `either` if both do, or undefined if order does not matter. */
export function detectDateOrder(text: string): DateOrder | 'either' | undefined {
  const { dmy, mdy } = parseDateBothWays(text, ANY_YEAR) ?? {};
  if (!dmy || !mdy || dmy.day === mdy.day) return undefined;
  if (isDay(dmy.day)) return isDay(mdy.day) ? 'either' : 'dmy';
  return isDay(mdy.day) ? 'mdy' : undefined;
}

export const lacksYear = (text: string) =>
  !parseDateBothWays(text) && parseDateBothWays(text, ANY_YEAR) !== undefined;

export const isZeroDate = (text: string) => ZERO_DATE.test(text);

/** Whether a text that is no date names several days, as `28-30 Sep` and `3 s/d 5 Okt` do. */
export const looksLikeRange = (text: string) =>
  RANGE.test(plainCharacters(text.slice(0, MAX_LENGTH)).toLowerCase());

/** A date has one kind of mark between its parts. In `3-5/10` and `Sep 28-30`, the dash stands between two days. */
function hasMarksOfRange({
  first,
  mark = '',
  yearMark = '',
  year = '',
}: Record<string, string | undefined>): boolean {
  if (mark.trim() === yearMark.trim()) return false;
  return (first !== undefined && mark.includes('-')) || (year.length === 2 && /[-/]/.test(yearMark));
}

/** In `Sep 28, 30`, the last number is a later day of the month rather than a year that is still far off. */
function endsInSecondDay({ day, year = '' }: Record<string, string | undefined>): boolean {
  const last = Number(year);
  return year.length === 2 && last > Number(day) && last <= 31 && 2000 + last > new Date().getFullYear() + 1;
}

/** Without a year there is little to know a date by, so `Week 38` and `28-30` must not pass for one. */
function isDayAndMonth({ month, first, second }: Record<string, string | undefined>): boolean {
  return month ? monthNumber(month) > 0 : Math.min(Number(first), Number(second)) <= 12;
}

function parseTime(rest: string): string | undefined {
  if (rest === '') return '';
  const [, hours, minutes, seconds = '00', fraction = '', meridiem, zone = ''] = TIME.exec(rest) ?? [];
  if (hours === undefined || (meridiem && Number(hours) > 12)) return undefined;
  const hour = meridiem ? (Number(hours) % 12) + (meridiem === 'p' ? 12 : 0) : hours;
  return `T${twoDigits(hour)}:${minutes}:${seconds}${fraction.replace(',', '.')}${ZONES[zone] ?? zone}`;
}

function monthNumber(month: string): number {
  if (/^\d/.test(month)) return Number(month);
  return month.length < 3 ? 0 : MONTHS.findIndex((names) => names.some((name) => name.startsWith(month))) + 1;
}

const twoDigits = (value: string | number) => String(value).padStart(2, '0');
