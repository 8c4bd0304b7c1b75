import { expect, test } from 'vitest';
import { createCustomer, keyIn } from '../../testing/customers';
import { addStatus, keyOf, setSetting } from '../../testing/shipments';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();

test.each([
  { shipper: null, consignee: null, job: {}, company: 'en', reads: 'en' },
  { shipper: null, consignee: null, job: {}, company: 'id', reads: 'id' },
  { shipper: null, consignee: 'id', job: {}, company: 'en', reads: 'id' },
  { shipper: 'en', consignee: 'id', job: { direction: 'import' }, company: 'en', reads: 'id' },
  { shipper: null, consignee: 'en', job: { direction: 'export' }, company: 'id', reads: 'id' },
  {
    shipper: 'id',
    consignee: 'en',
    job: { direction: 'export', customer_role: 'consignee' },
    company: 'id',
    reads: 'en',
  },
])("a shipment's page follows its customer: %j", async ({ shipper, consignee, job, company, reads }) => {
  const { admin, visitor } = server;
  await setSetting(admin, 'customer_language', company);
  const customer = await createCustomer(admin, { language: consignee });
  await admin.update('shipper', customer.shipper, { language: shipper });
  const key = keyOf(await customer.ship('READ', job));
  expect(await visitor.read('public/tracking', { key, lang: 'auto' })).toMatchObject({ language: reads });
  expect(await visitor.read('public/tracking', { key })).toMatchObject({ language: 'en' });
  expect(await visitor.read('public/customer', { key: await customer.key() })).toMatchObject({
    language: consignee ?? company,
  });
});

test('statuses, details, labels and errors are Indonesian on request, and a status without such a name keeps its own', async () => {
  const { admin, visitor } = await ownServer();
  const shipment = await (await createCustomer(admin)).ship('NAMA-1', { vessel: 'Meratus' });
  await admin.create('shippment_status', { name: 'Fumigated' });
  await addStatus(admin, shipment, 'Fumigated', '2026-01-04T10:00');
  await addStatus(admin, shipment, 'Departed', '2026-01-05T10:00', {
    shippment_detail_id: (await admin.named('shippment_detail', 'Sailed')).id,
  });

  expect(await visitor.read('public/tracking', { id: 'NAMA-1', lang: 'id' })).toMatchObject({
    status_histories: [
      { status: 'Berangkat', shippment_detail_name: 'Kapal berlayar' },
      { status: 'Fumigated' },
    ],
    matches: [{ status: 'Berangkat' }],
    details: [{ label: 'Kapal atau Penerbangan' }],
    steps_to_come: [{ status: 'Tiba' }, { status: 'Diterima' }],
  });
  expect(await visitor.read('public/tracking', { id: 'NAMA-1', lang: 'fr' })).toMatchObject({
    language: 'en',
  });
  expect((await visitor.get('public/tracking', { id: 'NONE-1', lang: 'id' })).message).toBe(
    'Kiriman tidak ditemukan',
  );

  // Staff see the names that they choose from, whatever the language of their admin.
  const { data } = await admin.call('GET', `transaction/detail?id=${shipment.id}`, undefined, {
    'accept-language': 'id',
  });
  expect(data.status_histories[0].status).toBe('Departed');
});

test('WhatsApp messages are one for each party with a number, in its language, and leave out what is unpublished', async () => {
  const { admin } = await ownServer();
  const customer = await createCustomer(admin, { language: 'id', phone: '0812-0000-1111' });
  await admin.update('shipper', customer.shipper, { phone: '+44 7400 123456' });
  const silent = await createCustomer(admin);
  const job = { direction: 'import', eta: '2126-08-17' };
  const shipments = [
    await silent.ship('C-1', job),
    await customer.ship('A-1', job),
    await customer.ship('A-2', job),
    await customer.ship('A-3', { publish: 0 }),
  ];
  const [, first, second] = shipments;

  const messages = await admin.read('transaction/whatsapp', { ids: shipments.map(({ id }) => id).join() });
  expect(messages).toMatchObject([
    {
      international: '+6281200001111',
      ids: [first.id, second.id],
      text: `Kiriman A-1\nETA: 17 Agu 2126\n${first.share_url}&lang=id\n\nKiriman A-2\nETA: 17 Agu 2126\n${second.share_url}&lang=id`,
    },
    {
      international: '+447400123456',
      text: expect.stringMatching(/^Shipment A-1\nETA: 17 Aug 2126\n\S+&lang=en\n/),
    },
    { name: silent.name, phone: null },
  ]);
  await admin.update('shipper', customer.shipper, { phone: '+6281200001111' });
  await admin.update('shipper', silent.shipper, { phone: '0813-0000-2222' });
  await customer.deliver(second, '2026-01-05');
  expect(
    await admin.read('transaction/whatsapp', { ids: shipments.map(({ id }) => id).join(), en_route: 1 }),
  ).toMatchObject([
    { role: 'shipper', international: '+6281300002222' },
    { role: 'consignee', ids: [first.id] },
    { role: 'consignee', phone: null },
  ]);

  const { contacts, whatsapp_text } = await admin.read('transaction/detail', { id: first.id });
  expect([...contacts.map(({ text }) => text), whatsapp_text].map((text) => text.split(' ')[0])).toEqual([
    'Kiriman',
    'Shipment',
    'Kiriman',
  ]);
  expect(keyIn(whatsapp_text.split('\n').at(-1))).toBe(keyOf(first));
});
