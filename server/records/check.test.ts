import { expect, test } from 'vitest';
import { phrase } from '../../i18n/server/phrase';
import { defineResource, integer, uniqueName } from '../../resources/define';
import { commit } from '../testing/spreadsheets';
import { sharedServer } from '../testing/test-server';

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
