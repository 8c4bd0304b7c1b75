import { expect, test } from 'vitest';
import { phrase } from '../../i18n/server/phrase';
import { computed, decimal, defineResource, integer, rows, uniqueName } from '../../resources/define';
import { commit } from '../testing/spreadsheets';
import { ownServer, sharedServer } from '../testing/test-server';

const TEXT = { en: 'Too heavy by 5%{kg}.', id: 'Terlalu berat.', mixed: 'Too berat.' };
/** What a check returns, and what the caller is told. */
const CASES = [
  [{ kg: 'Too heavy.' }, { kg: 'Too heavy.' }],
  [{ kg: TEXT, name: false }, { kg: 'Too berat.' }],
  [{ kg: phrase('required', { field: 'Kg' }) }, { kg: 'Kg is required.' }],
  ['Too heavy.', { record: 'Too heavy.' }],
  [TEXT, { record: 'Too berat.' }],
];
const FINE = [undefined, null, false, '', {}, { kg: undefined }];
const results = [...CASES.map(([result]) => result), ...FINE];

const load = defineResource({
  name: 'load',
  label: 'Load',
  idPrefix: 'LD',
  fields: { name: uniqueName(), kg: integer({ label: 'Kg' }) },
  check: ({ kg }) => results[kg],
});
const server = sharedServer({ resources: [load] });
const store = (kg, headers?) => server.admin.call('POST', 'load/store', { name: `Load ${kg}`, kg }, headers);

test.each(CASES)('a check that gives %j refuses with its own text', async (result, data) => {
  expect(await store(results.indexOf(result))).toMatchObject({ status: 422, data });
});

test.each(FINE.map((result) => [result]))('a check that gives %j accepts', async (result) => {
  expect((await store(results.indexOf(result))).status).toBe(201);
});

test("the text is in the caller's language, and in an import under its column", async () => {
  expect((await store(1, { 'accept-language': 'id' })).data).toEqual({ kg: TEXT.id });
  expect((await store(1, { 'accept-language': 'en' })).data).toEqual({ kg: TEXT.en });
  expect((await commit(server.admin, 'load', 'Name,Kg\nA,0\nB,3')).errors).toEqual([
    { row: 2, column: 'Kg', message: 'Too heavy.' },
    { row: 3, column: null, message: 'Too heavy.' },
  ]);
});

const deal = (scale) =>
  defineResource({
    ...{ name: 'deal', label: 'Deal', idPrefix: 'DE' },
    fields: {
      name: uniqueName(),
      price: decimal({ label: 'Price', scale, search: true }),
      costs: rows({ label: 'Costs', max: 5, fields: { cost: decimal({ label: 'Cost' }) } }),
      margin: computed({
        label: 'Margin',
        as: { type: 'decimal' },
        value: ({ price, costs }) => costs.reduce((left, { cost }) => left - cost, price),
      }),
    },
    check: ({ margin }) => ({ price: margin < 0 && 'Sold at a loss.' }),
  });

test('a check sees the computed values that the record will have', async () => {
  const { admin } = await ownServer({ resources: [deal(2)] });
  const loss = { name: 'A', price: 50, costs: [60, '', 40] };
  expect((await admin.post('deal/store', loss)).data).toEqual({ price: 'Sold at a loss.' });
  await admin.create('deal', { ...loss, price: 500 });
  expect((await admin.post('deal/update/1', { price: 99 })).status).toBe(422);
});

test('a stored decimal is found as people write it, and may be sent back after its scale was lowered', async () => {
  const own = await ownServer({ resources: [deal(3)] });
  await own.admin.create('deal', { name: 'A', price: '1250.255' });
  for (const search of ['1250.255', '1,250.255', '1.250,255'])
    expect(await own.admin.read('search', { q: search })).toMatchObject([{ detail: '1,250.255' }]);

  await own.start({ resources: [deal(2)] });
  expect(await own.admin.update('deal', 1, { name: 'B', price: '1250.255' })).toMatchObject({
    price: '1250.255',
  });
  expect((await own.admin.post('deal/update/1', { price: '1250.256' })).status).toBe(422);
});
