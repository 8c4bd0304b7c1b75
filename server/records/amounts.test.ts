import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { formatAmount, readTypedAmount } from '../../contract/amount';
import { decimal, defineResource, integer, money, reference, uniqueName } from '../../resources/define';
import { amountOf } from '../../resources/define/fields';
import { currentSchema, openHaluan } from '../app/haluan';
import { restoreBackup } from '../app/restore-backup';
import { readConfig } from '../config';
import { writeBackup } from '../features/backup/write-backup';
import { decimals } from '../testing/decimals';
import { unzip } from '../testing/files';
import { commit, exportFile } from '../testing/spreadsheets';
import { emptyStorage, ownServer } from '../testing/test-server';
import { readRows } from './read';

const AMOUNTS = {
  whole: decimal({ label: 'Whole', scale: 0 }),
  price: money({ label: 'Price', currency: 'IDR' }),
  weight: decimal({ label: 'Weight', scale: 3, unit: 'kg' }),
  fine: decimal({ label: 'Fine', scale: 6 }),
};
const NAMES = Object.keys(AMOUNTS);
const charge = (fields = {}, more = {}) =>
  defineResource({
    name: 'charge',
    label: 'Charge',
    idPrefix: 'CH',
    fields: { name: uniqueName(), ...AMOUNTS, ...fields },
    ...more,
  });

const amountsOf = (rows) => rows.map((row) => Object.fromEntries(NAMES.map((name) => [name, row[name]])));
/** A decimal in its smallest unit, for arithmetic that shares no code with the server's. */
const units = (text) => BigInt(text.replace('.', ''));

test('any decimal survives the form, the API, both spreadsheet formats and a backup on both databases', async () => {
  const server = await ownServer({ resources: [charge()] });
  const { admin, haluan } = server;
  const anyRecord = fc.record(
    Object.fromEntries(NAMES.map((name) => [name, decimals(amountOf(AMOUNTS[name]).scale)])),
  );
  const extremes = [
    { whole: '999999999999999', price: '9999999999999.99', weight: '1.250', fine: '0.000001' },
    { whole: '999999999999998', price: '9999999999999.98', weight: '-999.999', fine: '-0.000001' },
  ];
  const records = [...extremes, ...fc.sample(anyRecord, { seed: 20_261_229, numRuns: 60 })];
  const stored = (query?) => admin.read('charge', query);

  for (const [at, record] of records.entries()) {
    const language = ['id', 'en'][at % 2];
    const typed = NAMES.map((name) => {
      const format = amountOf(AMOUNTS[name]);
      const { decimal } = readTypedAmount(formatAmount(record[name], format, language), format, language);
      // A program may also send a JSON number.
      return [name, at % 3 === 0 ? Number(decimal) : decimal];
    });
    await admin.create('charge', { name: `Charge ${at}`, ...Object.fromEntries(typed) });
  }
  expect(amountsOf(await stored())).toEqual(records);

  const totals = await admin.read('charge/totals');
  for (const name of NAMES) {
    const sorted = records.map((record) => record[name]).sort((a, b) => Number(units(a) - units(b)));
    const valuesOf = async (query) => (await stored({ sort_column: name, ...query })).map((row) => row[name]);
    expect(await valuesOf({})).toEqual(sorted);
    for (const value of [sorted[20], sorted.at(-1)]) {
      expect(await valuesOf({ filters: [{ field: name, condition: 'less_than', value }] })).toEqual(
        sorted.slice(0, sorted.indexOf(value)),
      );
    }
    expect(units(totals[name])).toBe(sorted.reduce((sum, value) => sum + units(value), 0n));
  }

  for (const format of ['csv', 'xlsx']) {
    const file = await exportFile(admin, 'charge', { format, sort_direction: 'asc' });
    for (const { id } of await stored()) await admin.delete(`charge/delete/${id}`);
    expect(await commit(admin, 'charge', file)).toMatchObject({ errors: [], created: records.length });
    expect(amountsOf(await stored())).toEqual(records);
  }

  const path = join(haluan.config.dataDir, 'backup.zip');
  await writeBackup(haluan, path);
  const ids = (await stored()).map(({ id }) => id);
  const schema = { ...currentSchema(), catalogue: haluan.records.reader.catalogue };
  for (const env of [{ DATABASE_URL: '' }, {}]) {
    const storage = await emptyStorage();
    onTestFinished(storage.remove);
    const config = readConfig({ ...storage.env, ...env });
    await restoreBackup(path, { ...schema, config, log: haluan.log });
    const restored = await openHaluan(config, haluan.log, schema);
    const rows = await readRows(restored.records.reader, charge(), ids).finally(restored.close);
    expect(amountsOf(rows)).toEqual(records);
  }
});

test('an amount is a number cell in xlsx, with its thousands and decimals', async () => {
  const { admin } = await ownServer({ resources: [charge()] });
  await admin.create('charge', { name: 'Cell', price: '1250.5' });
  const parts = await unzip(await exportFile(admin, 'charge', { format: 'xlsx' }));
  const [, style] = /<c r="D2" s="(\d+)"><v>1250.50<\/v>/.exec(parts['xl/worksheets/sheet1.xml']);
  const styles = String(parts['xl/styles.xml']);
  const [, id] = [...styles.split('<cellXfs')[1].matchAll(/numFmtId="(\d+)"/g)][style];
  expect(styles).toContain(`numFmtId="${id}" formatCode="#,##0.00"`);
});

test('a changed scale changes no stored amount', async () => {
  const server = await ownServer({ resources: [charge()] });
  const { id } = await server.admin.create('charge', { name: 'Kept', price: '1250.55' });
  for (const [scale, price] of [
    [4, '1250.5500'],
    [0, '1250.55'],
  ]) {
    await server.start({ resources: [charge({ price: money({ label: 'Price', currency: 'IDR', scale }) })] });
    expect((await server.admin.update('charge', id, { name: `Scale ${scale}` })).price).toBe(price);
    expect((await server.admin.read('charge/totals')).price).toBe(price);
  }
});

test('an integer becomes money by a step', async () => {
  const server = await ownServer({ resources: [charge({ price: integer({ label: 'Price' }) })] });
  const { id } = await server.admin.create('charge', { name: 'Old', price: 1250 });
  const changeType = { resource: 'charge', field: 'price', to: AMOUNTS.price, convert: (old) => old };
  await server.start({ resources: [charge()], steps: [{ id: 'to-money', changeType }] });
  expect((await server.admin.read(`charge/show/${id}`)).price).toBe('1250.00');
});

test("totals follow the search, the filters and the parent, and need the list's permission", async () => {
  const fields = {
    port_id: reference('port', { label: 'Port' }),
    boxes: integer({ label: 'Boxes', amount: true }),
    year: integer({ label: 'Year', search: true }),
    fine: decimal({ label: 'Fine', total: false }),
  };
  const server = await ownServer({ resources: [charge(fields, { parent: { field: 'port_id' } })] });
  const { admin } = server;
  await admin.create('charge', { name: 'THC', port_id: 1, price: 0.1, boxes: 2_000_000_000, year: 2026 });
  await admin.create('charge', { name: 'Seal', port_id: 1, price: 0.2, boxes: 2_000_000_000 });
  await admin.create('charge', { name: 'Refund', port_id: 2, price: -0.3 });

  expect(await admin.read('charge/totals')).toEqual({
    whole: '0',
    price: '0.00',
    weight: '0.000',
    boxes: '4000000000',
  });
  for (const [query, price] of [
    [{ port_id: 1 }, '0.30'],
    [{ search: 'refund' }, '-0.30'],
    [{ search: '2026' }, '0.10'],
    [{ filters: [{ field: 'price', condition: 'greater_than', value: 0.1 }] }, '0.20'],
    [{ search: 'nothing' }, '0.00'],
  ])
    expect(await admin.read('charge/totals', { ...query, fields: 'price' })).toEqual({ price });

  expect((await admin.get('charge/totals', { fields: 'year' })).status).toBe(400);
  expect((await admin.get('port/totals')).status).toBe(404);
  expect((await (await server.staff(['create charge'])).get('charge/totals')).status).toBe(403);
});
