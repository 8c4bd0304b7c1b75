import { join } from 'node:path';
import { expect, test } from 'vitest';
import { restoreBackup } from '../../app/restore-backup';
import { writeBackup } from '../backup/write-backup';
import { currentSchema } from '../../app/haluan';
import { unsubscribeUrl } from '../mail/subscriptions';
import { createParties, createShipment, keyOf } from '../../testing/shipments';
import { commit } from '../../testing/spreadsheets';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();
const opens = async (key, { visitor } = server) =>
  (await visitor.get('public/tracking', { key })).status === 200;

test('a key that was given after a backup opens nothing once that backup is restored', async () => {
  const own = await ownServer();
  const { config, log } = own.haluan;
  const archive = join(config.dataDir, 'backup.zip');
  const old = await createShipment(own.admin, { publish: 1 });
  await writeBackup(own.haluan, archive);

  async function giveKeys(address) {
    const added = await createShipment(own.admin, { publish: 1 });
    const revoked = (await own.admin.post(`transaction/revoke_link/${old.id}`)).data;
    const { database, records } = own.haluan;
    const unsubscribe = new URL(await unsubscribeUrl(database, records.reader, address)).searchParams.get(
      'key',
    );
    return { id: added.id, added: keyOf(added), revoked: keyOf(revoked), unsubscribe };
  }
  const works = async ({ added, revoked, unsubscribe }) => [
    await opens(added, own),
    await opens(revoked, own),
    (await own.visitor.raw('GET', `public/unsubscribe?key=${unsubscribe}`)).ok,
  ];

  const lost = await giveKeys('first@example.com');
  await own.stop();
  await restoreBackup(archive, { ...currentSchema(), config, log, force: true });
  await own.start();
  expect(await opens(keyOf(old), own)).toBe(true);

  const fresh = await giveKeys('second@example.com');
  expect(fresh.id).toBe(lost.id);
  expect([await works(lost), await works(fresh)]).toEqual([
    [false, false, false],
    [true, true, true],
  ]);
});

test.each([
  ['a new consignee', ({ consignee, consignee_address }) => ({ consignee, consignee_address }), false],
  ['a new shipper', ({ shipper }) => ({ shipper }), false],
  ['new parties with keep_link', (parties) => ({ ...parties, keep_link: 1 }), true],
  ['any other change', () => ({ remark: 'Fragile', eta: '2026-02-01' }), true],
])('the link after %s', async (_change, changeTo, isKept) => {
  const shipment = await createShipment(server.admin, { publish: 1 });
  const saved = await server.admin.update(
    'transaction',
    shipment.id,
    changeTo(await createParties(server.admin)),
  );
  expect([await opens(keyOf(shipment)), await opens(keyOf(saved))]).toEqual([isKept, true]);
});

test('an import that changes the shipper ends the link, and changing back does not revive it', async () => {
  const shipment = await createShipment(server.admin, { bl: 'MOVED', publish: 1 });
  expect((await commit(server.admin, 'transaction', 'B/L,Shipper\nMOVED,PT Lain')).warnings).toMatchObject([
    { column: 'Shipper', message: expect.stringContaining('private link ends') },
  ]);
  expect(await opens(keyOf(shipment))).toBe(false);
  await server.admin.update('transaction', shipment.id, { shipper: shipment.shipper_id });
  expect(await opens(keyOf(shipment))).toBe(false);
});

test('a deleted shipment comes back with its link', async () => {
  const shipment = await createShipment(server.admin, { publish: 1 });
  await server.admin.delete(`transaction/delete/${shipment.id}`);
  expect(await opens(keyOf(shipment))).toBe(false);
  const { result } = await server.admin.read('audit/datatables', {
    resource: 'transaction',
    action: 'delete',
  });
  await server.admin.post(`audit/restore/${result[0].id}`);
  expect(await opens(keyOf(shipment))).toBe(true);
});

test.each(['public/tracking/file?key=1-0&file=a', 'public/unsubscribe?key=1-0', 'public/unsubscribe'])(
  'a browser gets a page for the dead link %s, and a program the envelope',
  async (path) => {
    const page = await server.visitor.raw('GET', path, { headers: { accept: 'text/html,*/*' } });
    const { status, data } = await server.visitor.get(path);
    expect([page.status, data]).toEqual([status, null]);
    expect(await page.text()).toMatch(/^<!doctype html>.*This link does not work/s);
  },
);
