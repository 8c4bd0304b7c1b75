import { expect, onTestFinished, test, vi } from 'vitest';
import { detectDateOrder, parseDateBothWays } from './dates';

test.each([
  ['2026-08-17', ''],
  ['2026/8/17', ''],
  ['20260817', ''],
  ['17/08/2026', ''],
  ['17.8.26', ''],
  ['17-08-2026', ''],
  ['17 Agustus 2026', ''],
  ['17 Agt 2026', ''],
  ['17-Ags-26', ''],
  ['17AUG26', ''],
  ['Senin, 17 Agu 2026', ''],
  ['Monday, August 17th, 2026', ''],
  ['17/08/26, 14.30', 'T14:30:00'],
  ['17 Agustus 2026 pukul 14.30 WITA', 'T14:30:00+08:00'],
  ['17/08/2026 10:00 WIT', 'T10:00:00+09:00'],
  ['Aug 17, 2026 2:30:15 PM', 'T14:30:15'],
  ['17/8/2026 12:05 a.m.', 'T00:05:00'],
  ['2026-08-17T14:30:00.250Z', 'T14:30:00.250Z'],
])('%s is 17 August 2026', (text, time) => {
  expect(parseDateBothWays(text).dmy).toEqual({ day: '2026-08-17', time });
});

test.each([
  ['2-Jun-06', '2006-06-02'],
  ['1 Pebruari 1999', '1999-02-01'],
  ['3 Nop 85', '1985-11-03'],
  ['5 Mei 2026', '2026-05-05'],
  ['9 Des 2026', '2026-12-09'],
])('%s is %s', (text, day) => expect(parseDateBothWays(text).mdy.day).toBe(day));

test.each(['soon', '17 Aug', '17 Aug 14.30', '8/2026', '17/08/2026 late', '17/08/202'])(
  '%s is no date',
  (text) => expect(parseDateBothWays(text)).toBeUndefined(),
);

test.each([
  ['13/04/2026', 'dmy'],
  ['11/18/09', 'mdy'],
  ['03/04/2026', 'either'],
  ['04/04/2026', undefined],
  ['31/13/2026', undefined],
  ['2026-03-04', undefined],
])('%s shows the order %s', (text, order) => expect(detectDateOrder(text)).toBe(order));

test('two days after a month are no day in a far year', () => {
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-09-20') });
  onTestFinished(() => void vi.useRealTimers());
  const days = ['Sep 28, 30', 'Oct-28-30', 'Oct 28 30', 'Aug 17, 26', 'Jan 5, 27', 'Sep 28, 2030'].map(
    (text) => parseDateBothWays(text, 2026)?.dmy.day,
  );
  expect(days).toEqual([undefined, undefined, undefined, '2026-08-17', '2027-01-05', '2030-09-28']);
});
