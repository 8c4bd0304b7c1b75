import { expect, test } from 'vitest';
import {
  decimal,
  defineResource,
  integer,
  money,
  rows,
  text,
  uniqueName,
} from '../../../../resources/define';
import {
  commit,
  exportFile,
  importFile,
  numberCell,
  rowsOfCsv,
  workbookOf,
} from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';

const tariff = defineResource({
  name: 'tariff',
  label: 'Tariff',
  idPrefix: 'TF',
  fields: {
    name: uniqueName(),
    price: money({ label: 'Price', currency: 'IDR' }),
    weight: decimal({ label: 'Weight', scale: 3, unit: 'kg' }),
    tax: decimal({ label: 'Tax', unit: '%' }),
    boxes: integer({ label: 'Boxes', amount: true }),
    loads: rows({ label: 'Loads', max: 5, fields: { kg: integer({ label: 'Load', unit: 'kg' }) } }),
    fees: rows({
      label: 'Fees',
      max: 5,
      fields: { name: text({ label: 'Fee' }), amount: money({ label: 'Amount', currency: 'IDR' }) },
    }),
  },
});
const server = sharedServer({ resources: [tariff] });
const preview = async (content, options?) =>
  (await importFile(server.admin, 'tariff', content, options)).data;
const stored = (name) => server.admin.named('tariff', name);
const [SHOWS_NO_DECIMALS, PERCENT, PERCENT_SIGN, DOLLARS, RUPIAH] = [3, 4, 5, 6, 7];

test.each([
  ['comma', 'Name;Price;Weight\nA1;Rp 1.250;1,250\nA2;2.500.000.000,50;', 'A'],
  ['point', 'Name;Price;Weight\nB1;1,250;1.250 kg\nB2;IDR 2500000000.5;', 'B'],
])('one number that shows a decimal %s decides for every column', async (mark, csv, name) => {
  expect(await commit(server.admin, 'tariff', csv)).toMatchObject({ created: 2, decimal_mark: mark });
  expect(await stored(`${name}1`)).toMatchObject({ price: '1250.00', weight: '1.250' });
  expect(await stored(`${name}2`)).toMatchObject({ price: '2500000000.50', weight: null });
});

test('a file whose 1.250 could be either asks, and takes the answer', async () => {
  const csv = 'Name;Price\nAsked;1.250\nPlain;900';
  expect(await commit(server.admin, 'tariff', csv, { skip_invalid: true })).toMatchObject({
    committed: false,
    needs_decimal_mark: true,
    errors: [
      { row: 2, column: 'Price', option: 'decimal_mark', message: expect.stringContaining('"1.250"') },
    ],
  });
  for (const [decimal_mark, price] of [
    ['comma', '1250.00'],
    ['point', '1.25'],
  ]) {
    await commit(server.admin, 'tariff', csv, { decimal_mark });
    expect((await stored('Asked')).price).toBe(price);
  }
});

test('a file with both marks asks, and then refuses the cells that have the other', async () => {
  const csv = 'Name;Price\nC1;12,5\nC2;12.5';
  expect((await preview(csv)).needs_decimal_mark).toBe(true);
  expect(await preview(csv, { decimal_mark: 'comma' })).toMatchObject({
    created: 1,
    errors: [{ row: 3, message: expect.stringContaining('another decimal mark') }],
  });
});

test.each([
  ['$ 12', 'cannot be read as a number'],
  ['2,5 jt', 'cannot be read as a number'],
  ['0.125', 'at most 2 decimals'],
  ['2.5E+09', 'has rounded'],
])('the price %s is refused', async (price, message) => {
  expect((await preview(`Name;Price\nBad;${price}`)).errors).toEqual([
    { row: 2, column: 'Price', message: expect.stringContaining(message) },
  ]);
});

test("a number cell and a numeric default keep their value, whatever the file's text cells have", async () => {
  const sheet = [
    ['Name', 'Price', 'Weight', 'Tax'],
    ['Cells', '1.250,50', numberCell(1.125), numberCell(0.11, PERCENT)],
    ['Default', numberCell(0.30000000000000004), '', '2,5%'],
  ];
  await commit(server.admin, 'tariff', workbookOf({ sheet }), { defaults: { weight: 2.125 } });
  expect(await stored('Cells')).toMatchObject({ price: '1250.50', weight: '1.125', tax: '11.00' });
  expect(await stored('Default')).toMatchObject({ price: '0.30', weight: '2.125', tax: '2.50' });
});

test('decimals that a cell hides are rounded with a warning, and those that it shows are refused', async () => {
  const sheet = [
    ['Name', 'Price', 'Boxes'],
    ['Hidden', numberCell(1000 / 3, SHOWS_NO_DECIMALS)],
    ['Shown', numberCell(1.255)],
    ['Half a box', '', numberCell(1.234)],
  ];
  expect(await commit(server.admin, 'tariff', workbookOf({ sheet }), { skip_invalid: true })).toMatchObject({
    warnings: [{ row: 2, message: expect.stringContaining('rounded to 2') }],
    errors: [
      { row: 3, column: 'Price' },
      { row: 4, column: 'Boxes' },
    ],
  });
  expect((await stored('Hidden')).price).toBe('333.33');
});

test('a list of amounts is not split at their decimal commas', async () => {
  await commit(server.admin, 'tariff', 'Name;Fees;Amount;Boxes\nListed;THC, Seal;1.250,50, 12,5;24.000');
  expect(await stored('Listed')).toMatchObject({
    boxes: 24_000,
    fees: [
      { name: 'THC', amount: '1250.50' },
      { name: 'Seal', amount: '12.50' },
    ],
  });
});

test.each(['Rp 500.000;12.5', 'Rp 500,000;12,5'])(
  '%s is asked about, and not taken for 500',
  async (cells) => {
    expect(await preview(`Name;Price;Weight\nHalf;${cells}`)).toMatchObject({
      needs_decimal_mark: true,
      errors: [{ option: 'decimal_mark', message: expect.stringContaining('Rp 500') }],
    });
  },
);

test("a cell's format says whether it is a percentage, and in which currency it is", async () => {
  const sheet = [
    ['Name', 'Price', 'Tax'],
    ['Rupiah', numberCell(1250, RUPIAH), numberCell(11, PERCENT_SIGN)],
    ['Dollars', numberCell(1250, DOLLARS), numberCell(0.115, PERCENT)],
  ];
  const options = { skip_invalid: true, skipped_file: true };
  const { errors, skipped_file } = await commit(server.admin, 'tariff', workbookOf({ sheet }), options);
  expect(errors).toMatchObject([{ row: 3, message: expect.stringContaining('"$1,250" is not in IDR') }]);
  expect(await stored('Rupiah')).toMatchObject({ price: '1250.00', tax: '11.00' });

  await commit(server.admin, 'tariff', Buffer.from(skipped_file, 'base64'));
  expect((await stored('Dollars')).tax).toBe('11.50');
});

test.each([
  ['thousands', '"24,000 kg, 1.200"', [24_000, 1200]],
  ['equal rows', '500\nequal rows,500\nequal rows,700', [500, 500, 700]],
  ['a repeated list', '"5, 7"\na repeated list,"5, 7"', [5, 7]],
])('a list of whole amounts is read with %s', async (name, cells, loads) => {
  await commit(server.admin, 'tariff', `Name,Loads\n${name},${cells}`);
  expect((await stored(name)).loads).toEqual(loads.map((kg) => ({ kg })));
});

test('a load is not doubled by the rows of another list', async () => {
  await commit(server.admin, 'tariff', 'Name,Loads,Fees\nCrossed,500,THC\nCrossed,500,Seal');
  expect(await stored('Crossed')).toMatchObject({ loads: [{ kg: 500 }], fees: [{}, {}] });
});

test('one amount for two entries gets a warning', async () => {
  const { warnings } = await preview('Name;Fees;Amount\nPair;THC,Seal;100,200', { decimal_mark: 'point' });
  expect(warnings).toEqual([{ row: 2, column: 'Amount', message: expect.stringContaining('fewer amounts') }]);
});

test('an exported CSV never has to be asked about', async () => {
  const { id } = await server.admin.create('tariff', { name: 'Exported', weight: '1.25' });
  const csv = await exportFile(server.admin, 'tariff', { ids: id });
  expect(rowsOfCsv(csv)[0].Weight).toBe('1.2500');
  await server.admin.delete(`tariff/delete/${id}`);
  await commit(server.admin, 'tariff', csv);
  expect((await stored('Exported')).weight).toBe('1.250');
});
