import fc from 'fast-check';
import { expect, test } from 'vitest';
import { formatDay } from './calendar-day';
import { formatInstant, parseInstant, toZonedIso } from './instant';

test.each([
  ['Asia/Jakarta', '1 Jan 2027, 00:30 WIB'],
  ['Asia/Makassar', '1 Jan 2027, 01:30 WITA'],
  ['Asia/Jayapura', '1 Jan 2027, 02:30 WIT'],
  ['Asia/Kolkata', '31 Dec 2026, 23:00 UTC+5:30'],
  ['America/Los_Angeles', '31 Dec 2026, 09:30 UTC-8'],
  ['Pacific/Port_Moresby', '1 Jan 2027, 03:30 UTC+10'],
  ['UTC', '31 Dec 2026, 17:30 UTC'],
])('an instant is shown on the clocks of %s, with their label', (zone, shown) => {
  expect(formatInstant('2026-12-31T17:30:00Z', zone)).toBe(shown);
});

test('where the clocks change, a skipped time moves forward and a repeated one is its first', () => {
  expect(parseInstant('2026-03-08T02:30', 'America/Los_Angeles').toISOString()).toBe(
    '2026-03-08T10:30:00.000Z',
  );
  expect(parseInstant('2026-11-01T01:30', 'America/Los_Angeles').toISOString()).toBe(
    '2026-11-01T08:30:00.000Z',
  );
});

test('any instant survives being written in one zone and read in another', () => {
  const zone = fc.constantFrom('Asia/Jakarta', 'America/Los_Angeles', 'Asia/Kathmandu', 'America/St_Johns');
  const instant = fc.date({ min: new Date('1901-01-01'), max: new Date('2198-01-01'), noInvalidDate: true });
  const survives = (date, written, read) => {
    expect(parseInstant(toZonedIso(date, written), read)).toEqual(date);
  };
  fc.assert(fc.property(instant, zone, zone, survives), { seed: 1 });
});

test('a day is shown as it is written, and what is no day is left alone', () => {
  expect(['2026-01-01', '2026-08-17 00:00:00', 'soon'].map((day) => formatDay(day))).toEqual([
    '1 Jan 2026',
    '17 Aug 2026',
    'soon',
  ]);
});
