import { describe, expect, test } from 'vitest';
import { createCustomer } from '../../testing/customers';
import { addStatus, inDays } from '../../testing/shipments';
import { rowsOfCsv } from '../../testing/spreadsheets';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const read = (key, query = {}) => server.visitor.read('public/customer', { key, ...query });
const listed = async (key, query?) => (await read(key, query)).result.map(({ bl }) => bl);

async function download(key, query = {}) {
  const response = await server.visitor.raw(
    'GET',
    `public/customer/export?${new URLSearchParams({ key, ...query })}`,
  );
  return rowsOfCsv(Buffer.from(await response.arrayBuffer()));
}

describe('the list', () => {
  test('has open shipments by ETA, then those closed in 30 days, and nothing unpublished or of another', async () => {
    const customer = await createCustomer(server.admin);
    await customer.deliver(await customer.ship('LONG-AGO'), inDays(-31));
    await customer.deliver(await customer.ship('LAST-MONTH'), inDays(-30));
    await addStatus(server.admin, await customer.ship('CANCELLED'), 'Cancelled', `${inDays(-1)}T10:00`);
    await customer.ship('LATER', { eta: inDays(20) });
    await customer.ship('OVERDUE', { eta: inDays(-2) });
    await customer.ship('DRAFT', { publish: 0 });
    await (await createCustomer(server.admin)).ship('FOREIGN');
    const key = await customer.key();

    expect(await read(key)).toMatchObject({
      name: customer.name,
      total_data: 4,
      total_open: 2,
      result: [
        { bl: 'OVERDUE', summary: { kind: 'overdue' } },
        { bl: 'LATER', summary: { kind: 'estimated' } },
        { bl: 'CANCELLED', summary: { kind: 'ended' } },
        { bl: 'LAST-MONTH', summary: { kind: 'delivered' } },
      ],
    });
    expect(await listed(key, { closed: 1 })).toEqual(['CANCELLED', 'LAST-MONTH', 'LONG-AGO']);
    expect(await listed(key, { search: 'long' })).toEqual(['LONG-AGO']);
    expect((await download(key)).map((row) => row['B/L Number'])).toEqual([
      'OVERDUE',
      'LATER',
      'CANCELLED',
      'LAST-MONTH',
      'LONG-AGO',
    ]);
    expect(await listed(await customer.key('customer_link', 'shipper'))).toEqual(await listed(key));
  });

  test('gives each shipment once over its pages, across the border between open and closed', async () => {
    const customer = await createCustomer(server.admin);
    const numbers = Array.from({ length: 43 }, (_, at) => `PAGED-${at}`);
    for (const [at, bl] of numbers.entries()) {
      const shipment = await customer.ship(bl);
      if (at >= 22) await customer.deliver(shipment, inDays(21 - at));
    }
    const key = await customer.key();
    const pages = await Promise.all([1, 2, 3, 4].map((current_page) => listed(key, { current_page })));
    expect(pages.map(({ length }) => length)).toEqual([20, 20, 3, 0]);
    expect(pages.flat()).toEqual(numbers);
  });

  test('is searched by PO and public numbers as people type them, and by nothing private', async () => {
    const customer = await createCustomer(server.admin);
    await customer.ship('OTHER');
    await customer.ship('HLN 7001', {
      invoices: [{ invoice: 'INV/55/X/2026' }],
      containers: [{ number: 'CSQU3054383', seal: 'SEAL991' }],
      references: [
        { kind: 'po', number: 'PO-4500/12' },
        { kind: 'job', number: 'JOB881' },
      ],
      origin_port_id: (await server.admin.named('port', 'Ningbo')).id,
      ...{
        vessel: 'Meratus Bali',
        master_bl: 'MASTER771',
        goods: 'Secret sauce',
        internal_note: 'Owes money',
      },
    });
    const key = await customer.key();
    for (const search of ['po 4500 12', '4500', 'hln7001', 'inv/55', 'CSQU 305438-3', 'meratus', 'ningbo'])
      expect(await listed(key, { search }), search).toEqual(['HLN 7001']);
    for (const search of ['SEAL991', 'JOB881', 'MASTER771', 'sauce', 'owes', 'TRA0001', '%', '_', "'"])
      expect(await listed(key, { search }), search).toEqual([]);
  });
});

test.each([
  [{}, ['consignee', 'shipper']],
  [{ direction: 'export' }, ['consignee', 'shipper']],
  [{ direction: 'import' }, ['consignee']],
  [{ direction: 'import', customer_role: 'shipper' }, ['shipper']],
])('with %j, a PO is shown to and found by %j', async (job, owners) => {
  const customer = await createCustomer(server.admin);
  await customer.ship('OWNED', { ...job, references: [{ kind: 'po', number: 'PO-99' }] });
  for (const role of ['consignee', 'shipper']) {
    const key = await customer.key('customer_link', role);
    const seen = [await read(key), await download(key)].map((each) => JSON.stringify(each).includes('PO-99'));
    expect([...seen, (await listed(key, { search: 'PO-99' })).length === 1]).toEqual(
      Array(3).fill(owners.includes(role)),
    );
  }
});

test("the file is in the customer's language, has the POs and the plan that was promised, and keeps text as text", async () => {
  const customer = await createCustomer(server.admin, { language: 'id' });
  const references = [
    { kind: 'po', number: '=PO-1' },
    { kind: 'po', number: '0002' },
    { kind: 'pib', number: 'PIB-7' },
  ];
  const shipment = await customer.ship('FILE-1', { references, publish: 0, eta: '2127-01-01' });
  await server.admin.update('transaction', shipment.id, { eta: '2126-08-17', publish: 1 });
  await addStatus(server.admin, shipment, 'Departed', '2026-05-05T10:00');
  const key = await customer.key();

  const [row] = await download(key);
  expect(row).toMatchObject({
    'Nomor B/L': 'FILE-1',
    PO: "'=PO-1, 0002",
    Status: 'Berangkat',
    'Jenis Kargo': 'Umum',
    'Tanggal Status': '2026-05-05',
    Ringkasan: 'ETA: 17 Agu 2126',
    'ETA Awal': '2126-08-17',
  });
  expect(JSON.stringify(row)).not.toMatch(/PIB-7|2127|key=/);
  expect(await download(key, { lang: 'en' })).toMatchObject([{ Status: 'Departed' }]);
});
