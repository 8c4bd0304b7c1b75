import { expect, test } from 'vitest';
import { detectDecimalMark, formatAmount, readAmountBothWays, readTypedAmount } from './amount';

const RUPIAH = { scale: 2, currency: 'IDR' };
const DOLLARS = { scale: 2, currency: 'USD' };
const KG = { scale: 3, unit: 'kg' };
const BOXES = { scale: 0 };

test.each([
  ['1250.50', { scale: 2 }, '1.250,50', '1,250.50'],
  ['2500000000.00', RUPIAH, 'Rp 2.500.000.000', 'Rp 2,500,000,000'],
  ['-1250.50', RUPIAH, '-Rp 1.250,50', '-Rp 1,250.50'],
  ['1250.00', DOLLARS, 'US$1.250,00', '$1,250.00'],
  ['1.250', KG, '1,250 kg', '1.250 kg'],
  ['11.00', { scale: 2, unit: '%' }, '11,00%', '11.00%'],
  ['123456789012345678.91', { scale: 2 }, '123.456.789.012.345.678,91', '123,456,789,012,345,678.91'],
  ['', RUPIAH, '', ''],
])('%s is shown in each language, and reads back', (decimal, format, indonesian, english) => {
  for (const [language, text, mark] of [
    ['id', indonesian, 'comma'],
    ['en', english, 'point'],
  ]) {
    expect(formatAmount(decimal, format, language)).toBe(text);
    expect(Number(readAmountBothWays(text, format)[mark] ?? '')).toBe(Number(decimal));
  }
});

test.each([
  ['Rp 2.500.000.000', RUPIAH, '2500000000'],
  ['Rp. 1.250.000,-', RUPIAH, '1250000.0'],
  ['rp1.250,-', RUPIAH, '1250.0'],
  ['IDR 1,250,000.50', RUPIAH, '1250000.50'],
  ['1250000 IDR', RUPIAH, '1250000'],
  ['(Rp 1.250,50)', RUPIAH, '-1250.50'],
  ['Rp -5', RUPIAH, '-5'],
  ['−5,5', RUPIAH, '-5.5'],
  ['1\u00a0250,50', RUPIAH, '1250.50'],
  ['12,5', KG, '12.5'],
  ['12.5 KGS', KG, '12.5'],
  ['.5kg', KG, '0.5'],
  ['0,250', RUPIAH, '0.250'],
  ['12,5 m³', { scale: 2, unit: 'm³' }, '12.5'],
  ['24.000', BOXES, '24000'],
  ['24,000', BOXES, '24000'],
  ['24,00', BOXES, '24'],
])('%s means the same in every language', (typed, format, decimal) => {
  for (const language of ['id', 'en', 'mixed'])
    expect(readTypedAmount(typed, format, language)).toEqual({ decimal });
});

test.each(['$ 1250', '12 lbs', '1.25.0', '1,2,3', '12.34,56', '2,5 jt', '1e3', '10-12', '--5', 'Rp', '-'])(
  '%s is no amount of rupiah',
  (typed) => expect(readTypedAmount(typed, RUPIAH, 'id')).toEqual({ problem: 'unreadable' }),
);

test.each([
  ['1.250', KG, 'id', { decimal: '1250' }],
  ['1.250', KG, 'en', { decimal: '1.250' }],
  ['1,250', KG, 'id', { decimal: '1.250' }],
  ['500.000', RUPIAH, 'id', { decimal: '500000' }],
  ['500.000', RUPIAH, 'mixed', { problem: 'either' }],
  ['1500.000', RUPIAH, 'id', { problem: 'either' }],
  ['500,000', RUPIAH, 'id', { problem: 'either' }],
])('%s of %j in %s', (typed, format, language, expected) => {
  expect(readTypedAmount(typed, format, language)).toEqual(expected);
});

test.each([
  ['1.250', 'either'],
  ['1.250.000', 'comma'],
  ['12,5', 'comma'],
  ['0.250', 'point'],
  ['1,250.5', 'point'],
  ['1250', undefined],
  ['many', undefined],
])('%s shows the decimal mark %s', (text, mark) => expect(detectDecimalMark(text, RUPIAH)).toBe(mark));
