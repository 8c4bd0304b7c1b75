import { describe, expect, test } from 'vitest';
import { createCustomer, keyIn } from '../../testing/customers';
import { keyOf } from '../../testing/shipments';
import { commit } from '../../testing/spreadsheets';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const statusOf = async (path, query) =>
  (await server.visitor.raw('GET', `public/${path}?${new URLSearchParams(query)}`)).status;
const listed = async (key) =>
  (await server.visitor.get('public/customer', { key })).data?.result.map(({ bl }) => bl);

/** A customer with one shipment, and a function that says which of its links open. */
async function linkedCustomer() {
  const { admin, visitor } = server;
  const customer = await createCustomer(admin);
  const file = (await admin.upload('transaction', 'invoice.txt', 'Paid')).file_name;
  const shipment = await customer.ship('LINKED', { documents: [{ kind: 'Invoice', file, shared: 1 }] });
  const key = await customer.key();
  const given = keyIn((await visitor.read('public/customer', { key })).result[0].share_url);
  const opens = async () => ({
    page: await listed(key),
    given: [
      await statusOf('tracking', { key: given }),
      await statusOf('tracking/file', { key: given, file }),
    ],
    own: await statusOf('tracking', { key: keyOf(shipment) }),
  });
  return { customer, shipment, key, given, opens };
}

const [OPEN, GONE] = [
  [200, 200],
  [404, 404],
];

describe("a customer's link", () => {
  test('is the same each time, changes no version, and is in no history or log', async () => {
    const { customer, key, given, opens } = await linkedCustomer();
    expect(await opens()).toEqual({ page: ['LINKED'], given: OPEN, own: 200 });
    expect(await customer.key()).toBe(key);
    const row = await server.admin.read(`consignee/show/${customer.consignee}`);
    const history = await server.admin.read('audit/datatables', { resource: 'consignee', record_id: row.id });
    expect([row.version, history.result.map(({ action }) => action)]).toEqual([1, ['update', 'create']]);
    expect(JSON.stringify([row, history, server.logLines])).not.toContain(key.split('-')[1]);

    // No key opens more than it was made for.
    expect([
      await listed(given),
      await statusOf('tracking', { key }),
      await listed(`${key.slice(0, -2)}zz`),
      await listed(''),
    ]).toEqual([undefined, 404, undefined, undefined]);
  });

  test("takes the links that it gave with it when it is revoked, and leaves the shipment's own", async () => {
    const { customer, key, opens } = await linkedCustomer();
    const shippers = await customer.key('customer_link', 'shipper');
    const next = await customer.key('revoke_customer_link');
    expect(await opens()).toEqual({ page: undefined, given: GONE, own: 200 });
    expect(await statusOf('customer/export', { key })).toBe(404);
    expect([await listed(next), await listed(shippers)]).toEqual([['LINKED'], ['LINKED']]);
  });

  test('loses a shipment that moves to another consignee, even one that keeps its own link', async () => {
    const { shipment, opens } = await linkedCustomer();
    const other = await createCustomer(server.admin);
    await other.key();
    const { consignee, consignee_address } = other;
    await server.admin.update('transaction', shipment.id, { consignee, consignee_address, keep_link: 1 });
    expect(await opens()).toEqual({ page: [], given: GONE, own: 200 });
  });

  test("loses an unpublished shipment until it is published again, and a revoked one's old link for good", async () => {
    const { shipment, opens } = await linkedCustomer();
    await server.admin.update('transaction', shipment.id, { publish: 0 });
    expect(await opens()).toEqual({ page: [], given: GONE, own: 404 });
    await server.admin.update('transaction', shipment.id, { publish: 1 });
    expect(await opens()).toEqual({ page: ['LINKED'], given: OPEN, own: 200 });
    await server.admin.post(`transaction/revoke_link/${shipment.id}`);
    expect(await opens()).toEqual({ page: ['LINKED'], given: GONE, own: 404 });
  });

  test('neither stands in the way of undoing an import, nor comes back with that', async () => {
    const { customer, key } = await linkedCustomer();
    const { import_id } = await commit(
      server.admin,
      'consignee',
      `Name,Language\n${customer.name},Indonesia`,
    );
    const next = await customer.key('revoke_customer_link');
    expect((await server.admin.post(`import/undo/${import_id}`)).data).toMatchObject({ undone: 1 });
    expect([await listed(key), await listed(next)]).toEqual([undefined, ['LINKED']]);
  });

  test.each([
    [['view consignee', 'update consignee'], 403, 403],
    [['view transaction'], 403, 403],
    [['view consignee', 'view transaction'], 200, 403],
    [['update consignee', 'view transaction'], 200, 200],
  ])('with %j is got with %i and revoked with %i', async (permissions, ...expected) => {
    const { consignee } = await createCustomer(server.admin);
    const staff = await server.staff(permissions);
    const call = async (name) => (await staff.post(`consignee/${name}/${consignee}`)).status;
    expect([await call('customer_link'), await call('revoke_customer_link')]).toEqual(expected);
  });
});

describe('a merge of two customers', () => {
  async function merging({ withShipment = true } = {}) {
    const kept = await linkedCustomer();
    const duplicate = await createCustomer(server.admin, { language: 'id' });
    if (withShipment) await duplicate.ship('MERGED');
    const request = { keep: kept.customer.consignee, ids: [duplicate.consignee] };
    const merge = async (more = {}) =>
      (await server.admin.post('consignee/merge', { ...request, ...more })).data;
    return {
      ...kept,
      duplicateKey: await duplicate.key(),
      merge,
      preview: () => server.admin.read('consignee/merge_preview', { ...request, ids: duplicate.consignee }),
    };
  }

  test('ends both links and says so, first in a preview that ends none', async () => {
    const { customer, duplicateKey, opens, merge, preview } = await merging();
    const told = {
      can_keep_link: 1,
      warnings: [
        expect.stringContaining('would show the shipments of the others'),
        expect.stringContaining('stops working'),
      ],
    };
    expect(await preview()).toMatchObject(told);
    expect(await opens()).toMatchObject({ page: ['LINKED'] });
    expect(await merge()).toMatchObject(told);
    expect([await opens(), await listed(duplicateKey)]).toEqual([
      { page: undefined, given: GONE, own: 200 },
      undefined,
    ]);
    expect(await listed(await customer.key())).toEqual(['LINKED', 'MERGED']);
  });

  test('widens the kept link only on request', async () => {
    const { opens, merge } = await merging();
    expect((await merge({ keep_link: 1 })).warnings[0]).toContain('then sees the shipments of the others');
    expect(await opens()).toEqual({ page: ['LINKED', 'MERGED'], given: OPEN, own: 200 });
  });

  test('keeps the link if no shipment moves, and takes over a language', async () => {
    const { opens, merge } = await merging({ withShipment: false });
    expect(await merge()).toMatchObject({ can_keep_link: 0, taken: [{ field: 'language' }] });
    expect(await opens()).toMatchObject({ page: ['LINKED'] });
  });
});
