import { expect, test } from '@playwright/test';
import { PASSWORD } from '../server/testing/accounts';
import { signIn } from '../server/testing/api-client';
import { addStatus, createShipment, keyOf, setSetting } from '../server/testing/shipments';
import { haluan, scratchFolder } from './support/built-server';

/** Staff work through one process, and visitors open the pages of another on the same SQLite file. */
let folder, processes, admin, site;

test.beforeAll(async () => {
  folder = scratchFolder();
  processes = [haluan(['serve'], folder.path)];
  const office = await processes[0].listening();
  const limits = { RATE_LIMITS: 'on', RATE_LIMIT_TRACKING: '8', TRUST_PROXY: '127.0.0.1' };
  processes.push(haluan(['serve'], folder.path, limits));
  site = await processes[1].listening();
  admin = await signIn(() => office, 'admin', PASSWORD);
});

test.afterAll(async () => {
  await Promise.all(processes.map((each) => each.stop()));
  folder.remove();
});

async function open(path, headers = {}) {
  const response = await fetch(site + path, { headers });
  return { status: response.status, html: await response.text(), headers: response.headers };
}

test('an edit in another process shows on the very next load, in every encoding', async () => {
  for (const title of ['River barges', 'Rail freight']) {
    await admin.update('our_service', 1, { title });
    for (const encoding of ['br', 'gzip', 'identity', 'br']) {
      const { html, headers } = await open('/our-service', { 'accept-encoding': encoding });
      expect(html).toContain(title);
      expect([headers.get('content-encoding') ?? 'identity', headers.get('vary')]).toEqual([
        encoding,
        'accept-encoding',
      ]);
    }
  }
  await admin.delete('our_service/delete/1');
  expect((await open('/our-service')).html).not.toContain('Rail freight');
});

test('a tracking page that was opened before follows a status, a setting and the end of its link', async () => {
  const shipment = await createShipment(admin, { bl: 'AGAIN1', publish: 1 });
  const [byNumber, byLink] = ['id=AGAIN1', `key=${keyOf(shipment)}`].map(
    (query) => `/track-shippment/detail?${query}`,
  );
  expect((await open(byNumber)).html).toContain(shipment.shipper_name);
  expect((await open(byLink)).html).not.toContain('On deck');

  await addStatus(admin, shipment, 'Departed', '2026-01-05T08:00', { remark: 'On deck' });
  expect((await open(byLink)).html).toContain('On deck');
  await setSetting(admin, 'tracking_hides_names', 'on');
  expect((await open(byNumber)).html).not.toContain(shipment.shipper_name);

  await admin.post(`transaction/revoke_link/${shipment.id}`);
  await admin.update('transaction', shipment.id, { publish: 0 });
  for (const path of [byLink, byNumber]) {
    const { status, html } = await open(path);
    expect([status, html.includes('On deck')]).toEqual([404, false]);
  }
});

test('each load of a tracking page counts once against the rate limit, changed or not', async () => {
  const { id } = await createShipment(admin, { bl: 'AGAIN2', publish: 1 });
  const statuses = [];
  for (let load = 0; load < 9; load++) {
    if (load % 2) await admin.update('transaction', id, { remark: `Load ${load}` });
    statuses.push(
      (await open('/track-shippment/detail?id=AGAIN2', { 'x-forwarded-for': '192.0.2.7' })).status,
    );
  }
  expect(statuses).toEqual([...Array(8).fill(200), 429]);
});
