import { sql } from 'kysely';
import { beforeAll, expect, test } from 'vitest';
import { fillWithDemo } from '../app/demo/fill';
import { POSTGRES, sharedServer } from '../testing/test-server';
import { select } from './selection';

/** Enough shipments that a common word has more hits than are fetched as ids. */
const server = sharedServer();
let all;

beforeAll(async () => {
  await fillWithDemo(server.haluan, { shipments: 2_200, today: '2026-12-25' });
  await server.admin.update('transaction', 7, { shippment_method: null, vessel: 'Đà "Nẵng" 5%' });
  for (const id of [5, 1_500]) await server.admin.update('transaction', id, { master_bl: `COSU626557${id}` });
  all = await server.admin.read('transaction');
});

const pageOf = async (query) => {
  const { result, total_data } = await server.admin.read('transaction/datatables', query);
  return { ids: result.map(({ id }) => id), total: total_data };
};

test.each(['shipper_name', 'shippment_method_name', 'current_status_name', 'updated_by'])(
  'the whole list by %s is in the order that sorting it gives',
  async (sort_column) => {
    for (const sort_direction of ['asc', 'desc']) {
      for (const current_page of [1, 11]) {
        const query = { sort_column, sort_direction, current_page, pagesize: 200 };
        expect(await pageOf(query)).toEqual(await pageOf({ ...query, start_date: '1900-01-01' }));
      }
    }
  },
);

test.each([
  'hln',
  'n',
  'hl',
  'ko',
  '77',
  '/x',
  'zq',
  '5%',
  'g"',
  '/xi/',
  '0123',
  'KOPI',
  'priok',
  'à "nẵ',
  '%',
  'hlnu00',
  'cosu6265',
  '571500',
  'nowhere',
])('the search for %s finds what reading every row does', async (search) => {
  const textsOf = (row) => [
    ...[
      'bl',
      'master_bl',
      'shipper_name',
      'consignee_name',
      'origin_port_name',
      'destination_port_name',
      'carrier',
      'vessel',
      'voyage',
    ].map((key) => row[key]),
    ...row.invoices.map(({ invoice }) => invoice),
    ...row.containers.map(({ number }) => number),
  ];
  const expected = (texts) => {
    const ids = all
      .filter((row) => texts(row).some((text) => text?.toLowerCase().includes(search.toLowerCase())))
      .map(({ id }) => id);
    return { ids: ids.slice(-10).reverse(), total: ids.length };
  };
  expect(await pageOf({ search })).toEqual(expected(textsOf));
  expect(await pageOf({ bl: search })).toEqual(expected(({ bl }) => [bl]));
  expect(await pageOf({ invoice: search })).toEqual(
    expected(({ invoices }) => invoices.map(({ invoice }) => invoice)),
  );
});

test('two letters are found at the very end of the last text, and without their accents', async () => {
  await server.admin.update('transaction', 9, { containers: [{ number: 'BOX-QJ' }] });
  await server.admin.update('transaction', 11, { vessel: 'Ýx' });
  expect([await pageOf({ search: 'qj' }), await pageOf({ search: 'yx' })]).toEqual([
    { ids: [9], total: 1 },
    { ids: [11], total: 1 },
  ]);
});

test.each([
  ['2025-03-01', '2025-03-31', 1],
  ['2025-03-01', '2025-03-31', 2],
  ['2020-01-01', '2030-01-01', 3],
  ['2040-01-01', '2040-01-31', 1],
])(
  'a status with ETDs from %s to %s, page %i, is what reading every row gives',
  async (start_date, end_date, current_page) => {
    const status = (await server.admin.named('shippment_status', 'Delivered')).id;
    const ids = all
      .filter(
        ({ current_status_id, etd }) => current_status_id === status && etd >= start_date && etd <= end_date,
      )
      .sort((a, b) => b.eta.localeCompare(a.eta) || b.id - a.id)
      .map(({ id }) => id);
    expect(await pageOf({ status, start_date, end_date, sort_column: 'eta', current_page })).toEqual({
      ids: ids.slice(10 * (current_page - 1), 10 * current_page),
      total: ids.length,
    });
  },
);

test('a master B/L finds its shipments', async () => {
  expect(await pageOf({ search: 'COSU626557' })).toEqual({ ids: [1_500, 5], total: 2 });
});

test('a change shows in the very next search', async () => {
  await server.admin.update('shipper', all[0].shipper_id, { name: 'Berganti Nama' });
  await server.admin.update('transaction', 1, { invoices: ['BARU/1'] });
  expect((await pageOf({ search: 'berganti' })).total).toBe(
    all.filter(({ shipper_id }) => shipper_id === all[0].shipper_id).length,
  );
  expect([
    await pageOf({ search: 'aru/1' }),
    await pageOf({ search: all[0].invoices[0].invoice }),
  ]).toMatchObject([{ ids: [1] }, { ids: [] }]);
});

test.runIf(POSTGRES).each([
  ['transaction', { field: 'invoices', condition: 'is_null' }],
  ['transaction', { field: 'invoices', condition: 'not_contain', value: '/' }],
  ['transaction_status', { field: 'transaction_name', condition: 'not_contain', value: 'h' }],
])('PostgreSQL does not read a whole table for each %s, when asked %j', async (name, filter) => {
  const { reader } = server.haluan.records;
  const { source } = await select(reader, reader.catalogue.get(name), { filters: [filter] });
  const plan = await reader.db.transaction().execute(async (db) => {
    // So little memory makes a small table behave as a large one does.
    await sql`analyze; set local work_mem = '64kB'; set local hash_mem_multiplier = 1`.execute(db);
    return JSON.stringify((await sql`explain select count(*) from ${source}`.execute(db)).rows);
  });
  expect(plan).toContain('Scan');
  expect(plan).not.toContain('Materialize');
});
