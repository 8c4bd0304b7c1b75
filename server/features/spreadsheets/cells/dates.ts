import { isDay } from '../../../../contract/calendar-day';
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
const SPELLINGS = [
  /^(?<year>\d{4})[-/. ](?<month>\d\d?|[a-z]+)[-/. ](?<day>\d\d?)(?!\d)/,
  /^(?<year>\d{4})(?<month>\d\d)(?<day>\d\d)(?!\d)/,
  RegExp(String.raw`^(?<first>\d\d?)[-/. ]+(?<second>\d\d?)[-/. ]+${YEAR}`),
  RegExp(String.raw`^(?<day>\d\d?)(st|nd|rd|th)?[-/. ]*(of )?(?<month>[a-z]+)[-/.,' ]*${YEAR}`),
  RegExp(String.raw`^(?<month>[a-z]+)[-/. ]*(?<day>\d\d?)(st|nd|rd|th)?[-/., ]+${YEAR}`),
];
const TIME =
  /^(?:t|[, ]+(?:pukul |jam |at )?)(\d\d?)[:.](\d\d)(?:[:.](\d\d)([.,]\d+)?)? *([ap])?(?:\.?m\.?)? *(?:utc(?=[+-])|gmt(?=[+-]))?(wita?|wib|utc|gmt|z|[+-]\d\d(?::?\d\d)?)?$/;

/** A two-digit year below this number is read as 20xx, and any other as 19xx. */
const PIVOT_YEAR = 70;

/** Parses a date both day first and month first. The results differ only for text such as `03/04/2026`. */
export function parseDateBothWays(text: string): Record<DateOrder, DateParts> | undefined {
  const lowered = text.toLowerCase().replace(WEEKDAY, '');
  for (const spelling of SPELLINGS) {
    const match = spelling.exec(lowered);
    const time = match && parseTime(lowered.slice(match[0].length));
    if (!match?.groups || typeof time !== 'string') continue;

    const { year = '', month, day, first, second } = match.groups;
    const century = year.length > 2 ? '' : Number(year) < PIVOT_YEAR ? '20' : '19';
    const toParts = (ofMonth = '', ofDay = '') => ({
      day: `${century}${year}-${twoDigits(monthNumber(ofMonth))}-${twoDigits(ofDay)}`,
      time,
    });
    return { dmy: toParts(month ?? second, day ?? first), mdy: toParts(month ?? first, day ?? second) };
  }
  return undefined;
}

/** Returns the only order that makes `text` a valid day, `either` if both do, or undefined if order does not matter. */
export function detectDateOrder(text: string): DateOrder | 'either' | undefined {
  const { dmy, mdy } = parseDateBothWays(text) ?? {};
  if (!dmy || !mdy || dmy.day === mdy.day) return undefined;
  if (isDay(dmy.day)) return isDay(mdy.day) ? 'either' : 'dmy';
  return isDay(mdy.day) ? 'mdy' : undefined;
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
