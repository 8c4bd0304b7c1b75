import { expect, test } from 'vitest';
import { addStatus, createParties, createShipment, inDays } from '../../testing/shipments';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();

/** A shipment with an ETD so many days from today, and these statuses, an hour apart from yesterday on. */
async function ship(admin, etd, names) {
  const shipment = await createShipment(admin, { etd: inDays(etd), eta: inDays(etd + 14) });
  const { consignee_address_id } = shipment;
  for (const [at, name] of names.entries())
    await addStatus(admin, shipment, name, `${inDays(-1)}T0${at}:00`, { consignee_address_id });
  return shipment;
}

const nextOf = (admin, { id }) => admin.read(`transaction/next_statuses/${id}`);
const offered = async (admin, shipment) => (await nextOf(admin, shipment)).statuses.map(({ name }) => name);

test.each([
  ['a new booking', 5, [], ['Booking Confirmed', 'Cargo Received', 'Export Customs', 'Delivered']],
  [
    'cleared for export, which is not rolled next',
    5,
    ['Export Customs'],
    ['Departed', 'Arrived', 'Import Customs', 'Delivered'],
  ],
  ['rolled', 5, ['Export Customs', 'Rolled'], ['Departed', 'Arrived', 'Import Customs', 'Delivered']],
  [
    'offloaded and rolled',
    -1,
    ['Departed', 'Rolled'],
    ['Departed', 'Arrived', 'Import Customs', 'Delivered'],
  ],
  [
    'only booked, on the day of its ETD',
    0,
    ['Booking Confirmed'],
    ['Departed', 'Cargo Received', 'Export Customs', 'Delivered'],
  ],
  [
    'at sea, which is not transshipped next',
    -5,
    ['Departed'],
    ['Arrived', 'Import Customs', 'Customs Released', 'Delivered'],
  ],
  ['at a hub', -5, ['Transshipment'], ['Arrived', 'Import Customs', 'Customs Released', 'Delivered']],
  [
    'held at customs',
    -20,
    ['Arrived', 'Import Customs', 'On Hold'],
    ['Customs Released', 'On Delivery', 'Delivered'],
  ],
  ['on the truck', -20, ['On Delivery'], ['Delivered']],
  ['delivered', -20, ['Delivered'], []],
  ['cancelled', 5, ['Booking Confirmed', 'Cancelled'], []],
])('a shipment that is %s', async (_, etd, names, expected) => {
  expect(await offered(server.admin, await ship(server.admin, etd, names))).toEqual(expected);
});

test('a status that is only expected has not happened yet', async () => {
  const shipment = await ship(server.admin, -5, ['Departed']);
  await addStatus(server.admin, shipment, 'Arrived', `${inDays(3)}T10:00`);
  expect((await offered(server.admin, shipment))[0]).toBe('Arrived');
});

test("the offer follows the company's own order, and leaves out what is inactive", async () => {
  const { admin } = await ownServer();
  await admin.create('shippment_status', { name: 'Fumigated', order: 2 });
  await admin.update('shippment_status', (await admin.named('shippment_status', 'Export Customs')).id, {
    status: 0,
  });
  expect(await offered(admin, await ship(admin, 5, ['Cargo Received']))).toEqual([
    'Fumigated',
    'Departed',
    'Arrived',
    'Delivered',
  ]);
});

test('a delivery goes where the truck went, unless that address is inactive or of another consignee', async () => {
  const { admin } = server;
  const shipment = await ship(admin, -20, []);
  const addressId = async () => (await nextOf(admin, shipment)).address?.id;
  expect(await addressId()).toBe(shipment.consignee_address_id);

  const store = await admin.create('consignee_address', {
    consignee_id: shipment.consignee_id,
    address: 'Gudang 2',
  });
  await addStatus(admin, shipment, 'On Delivery', `${inDays(-1)}T10:00`, { consignee_address_id: store.id });
  expect(await addressId()).toBe(store.id);

  await admin.update('consignee_address', store.id, { status: 0 });
  expect(await addressId()).toBeUndefined();

  await admin.update('consignee_address', store.id, { status: 1 });
  await admin.update('transaction', shipment.id, await createParties(admin));
  expect(await addressId()).toBeUndefined();
});
