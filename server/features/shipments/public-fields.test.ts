import { expect, onTestFinished, test } from 'vitest';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { addStatus, createShipment } from '../../testing/shipments';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const track = (id) => server.visitor.read('public/tracking', { id });

/** Gives a field other options for one test, as a maintainer would in its schema. */
function declare(field, options) {
  const before = Object.fromEntries(Object.keys(options).map((key) => [key, field[key]]));
  Object.assign(field, options);
  onTestFinished(() => void Object.assign(field, before));
}

async function ship(bl) {
  const shipment = await createShipment(server.admin, {
    bl,
    publish: 1,
    remark: 'Fragile',
    carrier: 'Contoh Lines',
    master_bl: 'COSU6265577920',
    last_free_day: '2026-01-24',
    containers: [{ number: `${bl}-BOX`, size_type: '40HC', seal: 'S77' }],
  });
  const { file_name } = await server.admin.upload('transaction_status', 'scan.txt', 'x');
  await addStatus(server.admin, shipment, 'Departed', '2026-01-05T10:00', {
    remark: 'On deck',
    evidences: [{ file: file_name, remark: 'Signed' }],
  });
}

test('a field that is marked public is told as a value and in words, and to a container only if it says so', async () => {
  const { master_bl, last_free_day, containers } = transaction.fields;
  for (const field of [master_bl, containers.fields.seal, transactionStatus.fields.evidences.fields.remark])
    declare(field, { isPublic: true });
  declare(last_free_day, { isPublic: true, publicAs: 'route' });
  await ship('OPEN');

  expect(await track('OPEN')).toMatchObject({
    master_bl: 'COSU6265577920',
    last_free_day: '2026-01-24',
    containers: [{ seal: 'S77' }],
    details: [
      { label: 'Carrier', text: 'Contoh Lines' },
      { label: 'Master B/L', text: 'COSU6265577920' },
      { label: 'Last Free Day', text: '24 Jan 2026' },
      { label: 'Containers', text: 'OPEN-BOX · 40HC · S77' },
    ],
    status_histories: [{ details: [{ label: 'Evidence', text: 'Signed' }] }],
  });
  const byContainer = await track('OPEN-BOX');
  expect(byContainer.details.map(({ label }) => label)).toEqual(['Carrier', 'Last Free Day']);
  expect(JSON.stringify(byContainer)).not.toMatch(/COSU|S77|Signed/);
});

test('a field that is made private is told nowhere, and the basic keys stay', async () => {
  const { bl, etd, remark, carrier } = transaction.fields;
  for (const field of [bl, etd, remark, carrier, transactionStatus.fields.remark])
    declare(field, { isPublic: false });
  await ship('SHUT');

  const answer = await track('SHUT');
  expect(answer).toMatchObject({
    bl: null,
    etd: null,
    remark: null,
    matches: [{ bl: null, etd: null }],
    status_histories: [{ remark: null }],
  });
  expect(JSON.stringify(answer)).not.toMatch(/Fragile|Contoh|On deck|carrier/);
});
