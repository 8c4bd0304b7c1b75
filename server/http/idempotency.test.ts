import { randomUUID } from 'node:crypto';
import { readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { inDays } from '../clock';
import { PASSWORD } from '../testing/accounts';
import { formOf } from '../testing/api-client';
import { picture } from '../testing/files';
import { createShipment } from '../testing/shipments';
import { sharedServer } from '../testing/test-server';

const server = sharedServer();

/** Returns a function that makes calls with one key. */
function withKey(client = server.admin, key = randomUUID()) {
  return async (path, body?, method = 'POST') => {
    const { status, message, data } = await client.call(method, path, body, { 'idempotency-key': key });
    return { status, message, data };
  };
}
const count = async (table) =>
  (await server.haluan.database.db.selectFrom(table).select('id').execute()).length;
const statusOf = ({ id }) => ({ transaction_id: id, shippment_status_id: 5, date: '2026-01-05T10:00' });

test('a repeat gets the first answer and stores nothing: later, at the same moment, and after a restart', async () => {
  const input = statusOf(await createShipment(server.admin));
  const [send, before] = [withKey(), await count('transaction_status')];
  const answers = await Promise.all([1, 2, 3].map(() => send('transaction_status/store', input)));
  await server.start();
  answers.push(await send('transaction_status/store', input));

  expect(answers[0].status).toBe(201);
  expect(answers).toEqual(Array(4).fill(answers[0]));
  expect(await count('transaction_status')).toBe(before + 1);
});

test('another body or address is 422, and another user, a refused try or a day-old key is a new call', async () => {
  const key = randomUUID();
  const send = withKey(server.admin, key);
  expect((await send('shipper/store', { name: '' })).status).toBe(422);
  expect((await send('shipper/store', { name: 'First' })).status).toBe(201);
  const refused = { status: 422, message: expect.stringContaining('An earlier try was saved') };
  expect(await send('shipper/store', { name: 'Second' })).toMatchObject(refused);
  expect(await send('consignee/store', { name: 'First' })).toMatchObject(refused);

  const colleague = await server.staff(['create shipper']);
  expect((await withKey(colleague, key)('shipper/store', { name: 'Theirs' })).data.name).toBe('Theirs');
  await server.haluan.database.write((db) =>
    db
      .updateTable('idempotency_key')
      .set({ created_at: inDays(-1.01) })
      .execute(),
  );
  expect((await send('shipper/store', { name: 'Next day' })).data.name).toBe('Next day');
  expect((await withKey(server.admin, 'k'.repeat(256))('shipper/store', { name: 'Long' })).status).toBe(400);
});

test('every kind of write is answered the same way twice', async () => {
  const shipment = await createShipment(server.admin, { bl: 'TWICE' });
  const spare = await server.admin.create('shipper', { name: 'Spare' });
  const logo = new File([await picture().png().toBuffer()], 'a.png');
  const [banner] = await server.admin.read('banner');
  const sheet = new File(['Name\nImported'], 'a.csv');

  for (const [path, body, method] of [
    [`transaction/update/${shipment.id}`, { eta: '2026-03-01', version: shipment.version }],
    ['transaction/bulk_status', { ...statusOf(shipment), ids: [shipment.id] }],
    [`transaction/revoke_link/${shipment.id}`],
    [`shipper/delete/${spare.id}`, undefined, 'DELETE'],
    ['transaction_status/upload', formOf({ file: new File(['%PDF-1.7'], 'a.pdf') })],
    [`banner/update/${banner.id}`, formOf({ image: logo })],
    ['shipper/import', formOf({ file: sheet, options: '{"commit":true}' })],
    ['auth/tokens', { name: 'Robot', current_password: PASSWORD }],
  ]) {
    const send = withKey();
    const first = await send(path, body, method);
    const stored = async () => [await count('audit'), await count('upload')];
    const before = await stored();
    expect(first.status, path).toBeLessThan(300);
    expect(await send(path, body, method), path).toEqual(first);
    expect(await stored(), path).toEqual(before);
  }
});

test('two imports with one key at the same moment run once', async () => {
  const send = withKey();
  const body = formOf({ file: new File(['Name\nTogether'], 'a.csv'), options: '{"commit":true}' });
  expect(await Promise.all([send('shipper/import', body), send('shipper/import', body)])).toMatchObject(
    Array(2).fill({ data: { created: 1 } }),
  );
});

test('a visitor’s message is stored once, and another file under the same key is 422', async () => {
  const send = withKey(server.visitor);
  const message = { name: 'Ani', email: 'ani@example.com', message: 'Halo' };
  expect([
    await send('public/message/store', message),
    await send('public/message/store', message),
  ]).toMatchObject(Array(2).fill({ status: 201 }));
  expect(await count('message')).toBe(1);

  const upload = withKey();
  const statusFor = async (text) =>
    (await upload('transaction_status/upload', formOf({ file: new File([text], 'a.txt') }))).status;
  expect([await statusFor('one'), await statusFor('two')]).toEqual([200, 422]);
});

test('the stored answer gives away neither its key nor a token', async () => {
  const key = randomUUID();
  const { data } = await withKey(server.admin, key)('auth/tokens', {
    name: 'Secret',
    current_password: PASSWORD,
  });
  const rows = await server.haluan.database.db.selectFrom('idempotency_key').selectAll().execute();
  const stored = JSON.stringify(rows) + rows.map(({ answer }) => Buffer.from(answer, 'base64').toString());
  expect([stored.includes(key), stored.includes(data.token)]).toEqual([false, false]);
});

test('a refused save leaves none of its files behind', async () => {
  const { dataDir } = server.haluan.config;
  const files = async () =>
    (await readdir(dataDir, { recursive: true, withFileTypes: true }))
      .filter((entry) => entry.isFile() && entry.parentPath !== dataDir)
      .map((entry) => join(entry.parentPath, entry.name));
  const before = await files();
  const image = new File([await picture().png().toBuffer()], 'a.png');
  expect((await server.admin.post('banner/store', formOf({ image }))).status).toBe(422);
  expect(
    (await server.admin.post('transaction_status/upload', formOf({ file: new File(['#!/bin/sh'], 'a.txt') })))
      .status,
  ).toBe(415);
  expect(await files()).toEqual(before);
});
