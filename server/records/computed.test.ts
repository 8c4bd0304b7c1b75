import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { LIMITS } from '../../contract/limits';
import { computed, decimal, defineResource, money, rows, uniqueName } from '../../resources/define';
import { commit, exportFile, rowsOfCsv } from '../testing/spreadsheets';
import { sharedServer } from '../testing/test-server';

const quote = defineResource({
  name: 'quote',
  label: 'Quote',
  idPrefix: 'QU',
  fields: {
    name: uniqueName(),
    per_kg: computed({
      label: 'Per kg',
      as: { type: 'money', currency: 'IDR' },
      value: ({ price, kg }) => Number(price) / Number(kg),
    }),
    verdict: computed({
      label: 'Verdict',
      value: ({ per_kg }) => per_kg && (per_kg > 50 ? 'dear' : 'Cheap'),
    }),
    is_long: computed({ label: 'Long', as: { type: 'toggle' }, value: ({ fees }) => fees.length > 1 }),
    first_fee: computed({ label: 'First Fee', as: { type: 'decimal' }, value: ({ fees }) => fees[0].amount }),
    price: money({ label: 'Price', currency: 'IDR' }),
    kg: decimal({ label: 'Kg' }),
    fees: rows({ label: 'Fees', max: 3, fields: { amount: decimal({ label: 'Amount' }) } }),
  },
});
const server = sharedServer({ resources: [quote] });
const namesOf = async (query) =>
  (await server.admin.read('quote/datatables', query)).result.map(({ name }) => name);

beforeAll(async () => {
  await server.admin.create('quote', { name: 'Hundred', price: 1000, kg: 10, fees: [1, 2] });
  await server.admin.create('quote', { name: 'Weightless', price: 5, kg: 0 });
  await server.admin.create('quote', { name: 'Half up', price: 100.5, kg: 100 });
  await server.admin.create('quote', { name: 'Nine', price: 90, kg: 10, per_kg: 7 });
});

test('it is worked out from stored fields, rows and the computed fields above it, and cannot be written', async () => {
  expect(await server.admin.read('quote')).toMatchObject([
    { per_kg: '100.00', verdict: 'dear', is_long: 1, first_fee: '1.00' },
    { per_kg: null, verdict: null, is_long: 0 },
    { per_kg: '1.01', verdict: 'Cheap' },
    { per_kg: '9.00' },
  ]);
});

test('a function that throws empties only its cell, and is in the log', async () => {
  expect(await server.admin.read('quote/show/2')).toMatchObject({ name: 'Weightless', first_fee: null });
  expect(server.logLines.join('')).toMatch(
    /"id":2,"resource":"quote","field":"first_fee".*Could not compute/,
  );
});

test('a list is sorted, filtered, paged and added up by it', async () => {
  const sorted = { sort_column: 'per_kg', sort_direction: 'asc' };
  expect(await namesOf(sorted)).toEqual(['Half up', 'Nine', 'Hundred', 'Weightless']);
  expect(await namesOf({ ...sorted, pagesize: 2, current_page: 2 })).toEqual(['Hundred', 'Weightless']);
  expect(await namesOf({ sort_column: 'verdict', sort_direction: 'asc', pagesize: 3 })).toEqual([
    'Half up',
    'Nine',
    'Hundred',
  ]);

  const filters = [
    { field: 'verdict', condition: 'contain', value: 'CHEAP' },
    { field: 'kg', condition: 'less_than', value: 50 },
  ];
  expect(await server.admin.read('quote/datatables', { filters, sort_column: 'name' })).toMatchObject({
    result: [{ name: 'Nine' }],
    total_data: 1,
  });
  expect(await namesOf({ filters: [{ field: 'is_long', condition: 'equal', value: 1 }] })).toEqual([
    'Hundred',
  ]);
  expect(await namesOf({ ...sorted, search: 'nothing' })).toEqual([]);
  expect(await server.admin.read('quote/totals')).toMatchObject({ per_kg: '110.01', price: '1195.50' });
});

test('with too many rows to compute, a sort names the limit and the stored totals stay', async () => {
  const { computedRows } = LIMITS;
  onTestFinished(() => void (LIMITS.computedRows = computedRows));
  LIMITS.computedRows = 3;
  expect(await server.admin.get('quote/datatables', { sort_column: 'per_kg' })).toMatchObject({
    status: 400,
    message: expect.stringContaining('by Per kg only while it has at most 3 rows'),
  });
  expect(await namesOf({ sort_column: 'per_kg', search: 'h' })).toEqual(['Hundred', 'Half up', 'Weightless']);
  expect(await server.admin.read('quote/totals')).toMatchObject({ per_kg: null, price: '1195.50' });
});

test('it is exported, and neither imported, kept in the history nor in the way of a restore', async () => {
  const { admin } = server;
  const { id } = await admin.create('quote', { name: 'Passing', price: 10, kg: 4 });
  const csv = await exportFile(admin, 'quote', { ids: id });
  expect(rowsOfCsv(csv)[0]['Per kg']).toBe('2.50');
  expect(
    await commit(admin, 'quote', String(csv).replace('2.50', '9.99').replace('10.00', '20')),
  ).toMatchObject({ updated: 1, warnings: [] });

  await admin.delete(`quote/delete/${id}`);
  const [deletion, , update] = (await admin.read('audit/datatables')).result;
  expect(Object.keys(update.changes)).toEqual(['price']);
  await admin.post(`audit/restore/${deletion.id}`);
  expect((await admin.read(`quote/show/${id}`)).per_kg).toBe('5.00');
});
