import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { unzip } from '../../../testing/files';
import { csvOf, importFile, shipmentRow, zipped } from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';
import { detectDateOrder, parseDateBothWays } from '../cells/dates';
import { joinList, splitIdentifiers, splitList } from '../cells/lists';

/** Damaged copies of our own samples. A hang shows as the test's timeout. */

const server = sharedServer();
const WORKBOOK = readFileSync(new URL('samples/libreoffice.xlsx', import.meta.url));
const PIECES = [
  '"',
  ',',
  '\n',
  ' ',
  '/',
  '-',
  '&',
  '0',
  '-1',
  '1e99',
  '99999999999',
  'x',
  '<',
  '>',
  '\u200b',
  '𝟗',
  '(',
  ' dan ',
];

/** Cuts, repeats or replaces a few stretches of a text. */
const damaged = (text) =>
  fc
    .array(
      fc.record({
        at: fc.nat(text.length),
        cut: fc.nat(12),
        piece: fc.constantFrom('', ...PIECES),
        times: fc.constantFrom(1, 1, 2, 3_000),
      }),
      { minLength: 1, maxLength: 3 },
    )
    .map((edits) =>
      edits.reduce(
        (result, { at, cut, piece, times }) =>
          result.slice(0, at) + piece.repeat(times) + result.slice(at + cut),
        text,
      ),
    );

async function expectResultOrRefusal(content) {
  const { status, message } = await importFile(server.admin, 'transaction', content, {
    create_missing: true,
    year: 2026,
  });
  expect([200, 400, 413, 415], message).toContain(status);
  expect(message).toMatch(/^[A-Z].*\.$/s);
  return status;
}

test('a workbook with damaged bytes is read or refused', async () => {
  const cases = fc.record({ at: fc.nat(WORKBOOK.length - 1), byte: fc.nat(255), isCut: fc.boolean() });
  for (const { at, byte, isCut } of fc.sample(cases, { seed: 1, numRuns: 60 }))
    await expectResultOrRefusal(
      isCut ? WORKBOOK.subarray(0, at + 1) : Buffer.from(WORKBOOK).fill(byte, at, at + 1),
    );
});

test('a workbook with damaged XML, or with odd values in sound XML, is read or refused', async () => {
  const parts = Object.fromEntries(
    Object.entries(await unzip(WORKBOOK)).map(([path, bytes]) => [path, String(bytes)]),
  );
  const withOddValue = (xml) => {
    const values = [...xml.matchAll(/(?<==")[^":]*(?=")|(?<=<v>)[^<]*/g)];
    const odd = fc.constantFrom(
      '',
      '0',
      '-1',
      '1',
      'true',
      '1e99',
      '4294967296',
      'NaN',
      'ZZZ1048577',
      'A1:XFD1048576',
      's',
      'd',
    );
    return fc
      .tuple(fc.constantFrom(...values), odd)
      .map(([{ index, 0: old }, value]) => xml.slice(0, index) + value + xml.slice(index + old.length));
  };
  const statuses = new Set();
  for (const path of [
    'xl/worksheets/sheet1.xml',
    'xl/sharedStrings.xml',
    'xl/styles.xml',
    'xl/workbook.xml',
  ]) {
    const numRuns = path.includes('sheet1') ? 150 : 30;
    for (const xml of fc.sample(fc.oneof(damaged(parts[path]), withOddValue(parts[path])), {
      seed: 2,
      numRuns,
    }))
      statuses.add(await expectResultOrRefusal(zipped({ ...parts, [path]: xml })));
  }
  expect([...statuses]).toEqual(expect.arrayContaining([200, 400]));
}, 120_000);

test('a row with damaged cells is read or refused', async () => {
  const row = shipmentRow({
    Shipper: 'KOPI NUSA, PT\nJl. Pabrik 9',
    ETA: '14 Sep',
    Invoice: 'INV-1 / INV-2 dan 1,250/A',
    Container: "2x40'HC: HLNU1000012/HLNU 100002-8",
    Size: '1x20GP + 1x40HC',
    Seal: 'A1, A2\nB1, B2',
    'POL/POD': 'Ningbo, CN / Tg. Priok',
    'Vessel/Voy': 'M/V Contoh V.012S',
    Email: 'Budi <budi@example.com>; sari@example.com',
    Pkgs: '120 CTNS',
  });
  const rows = fc.record(
    Object.fromEntries(
      Object.entries(row).map(([heading, text]) => [heading, fc.oneof(fc.constant(text), damaged(text))]),
    ),
  );
  for (const some of fc.sample(fc.array(rows, { minLength: 5, maxLength: 5 }), { seed: 3, numRuns: 40 }))
    expect(await expectResultOrRefusal(csvOf(...some))).toBe(200);
}, 120_000);

test('a damaged date is a date in form, or none', () => {
  const dates = [
    '2026-08-17T14:30:00+07:00',
    '17/08/26, 14.30 WIB',
    'Monday, August 17th, 2026',
    '17-Ags-26',
    '28/12',
  ];
  const check = (text) => {
    for (const { day } of Object.values(parseDateBothWays(text, 2026) ?? {}))
      expect(day).toMatch(/^\d{4}-\d\d-\d\d$/);
    expect([undefined, 'dmy', 'mdy', 'either']).toContain(detectDateOrder(text));
  };
  fc.assert(fc.property(fc.oneof(...dates.map(damaged)), check), { seed: 4, numRuns: 3_000 });
});

test('a damaged list loses no digit, and its items are read back as they were written', () => {
  const check = (text) => {
    const { items } = splitIdentifiers(text);
    const digitsIn = (each) => each.replace(/\D/g, '');
    for (const read of [items, splitList(text)]) expect(digitsIn(read.join(''))).toBe(digitsIn(text));
    const values = items.map((item) => item.trim()).filter(Boolean);
    if (values.length > 0) expect(splitIdentifiers(joinList(values)).items).toEqual(values);
  };
  const lists = ['INV-1 / INV-2 & "A, 3"; 1,250/B', 'A1\nB2，C3 dan D4'];
  fc.assert(fc.property(fc.oneof(...lists.map(damaged)), check), { seed: 5, numRuns: 1_000 });
});
