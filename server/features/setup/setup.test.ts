import { expect, test } from 'vitest';
import { formOf } from '../../testing/api-client';
import { createShipment, setSetting } from '../../testing/shipments';
import { ownServer } from '../../testing/test-server';
import sharp from 'sharp';

test('each step of a new company is ticked by doing it', async () => {
  const server = await ownServer();
  const { admin } = server;
  const taken = async () =>
    Object.entries(await admin.read('dashboard/setup')).flatMap(([step, isTaken]) => (isTaken ? step : []));
  expect(await taken()).toEqual([]);

  await setSetting(admin, 'company_name', 'PT Contoh Kargo');
  await setSetting(admin, 'whatsapp', '0811 000 000');
  expect(await taken()).toEqual(['contacts']);

  const logo = await sharp({ create: { width: 8, height: 8, channels: 3, background: 'red' } })
    .png()
    .toBuffer();
  const [{ id }] = await admin.read('setting', { search: 'company_logo' });
  await admin.update('setting', id, formOf({ image: new File([logo], 'logo.png') }));
  await server.staff([]);
  await createShipment(admin);
  expect(await taken()).toEqual(['brand', 'contacts', 'colleagues', 'shipments']);

  await setSetting(admin, 'company_name', '');
  expect(await taken()).not.toContain('brand');
});
