import { randomUUID } from 'node:crypto';
import { describe, expect, onTestFinished, test } from 'vitest';
import { scratchDatabase } from '../../scripts/scratch-database.js';
import { StartupError } from '../refusal';
import { createShipment } from '../testing/shipments';
import { ownServer, POSTGRES } from '../testing/test-server';

async function databaseWith(statements) {
  const database = await scratchDatabase();
  onTestFinished(database.remove);
  await database.run(statements.replaceAll('THIS', new URL(database.url).pathname.slice(1)));
  return database;
}

async function expectToWork(DATABASE_URL) {
  const { admin } = await ownServer({ env: { DATABASE_URL } });
  const shipment = await createShipment(admin, { bl: 'MANAGED1', etd: '2026-01-05', eta: '2026-02-03' });
  expect(shipment).toMatchObject({ etd: '2026-01-05', eta: '2026-02-03' });
  expect(Math.abs(Date.parse(shipment.created_at) - Date.now())).toBeLessThan(600_000);
  expect((await admin.read('transaction/datatables', { search: 'anaged' })).total_data).toBe(1);
}

describe.skipIf(!POSTGRES)('PostgreSQL as a provider sets it up', () => {
  test.each([
    'create schema extensions; create extension pg_trgm schema extensions',
    "alter database THIS set datestyle = 'SQL, DMY'; alter database THIS set timezone = 'Asia/Jakarta'",
  ])('it works after: %s', async (statements) => expectToWork((await databaseWith(statements)).url));

  test('a user who is not the owner is told what to ask for, and that is enough', async () => {
    const username = `guest_${randomUUID().slice(0, 8)}`;
    const database = await databaseWith(
      `create role ${username} login password 'guest'; revoke create on schema public from public`,
    );
    const { href } = Object.assign(new URL(database.url), { username, password: 'guest' });

    const error = await ownServer({ env: { DATABASE_URL: href } }).catch((failure) => failure);
    expect(error).toBeInstanceOf(StartupError);
    await database.run(error.message.split('run: ')[1].replace('<user>', username));
    await expectToWork(href);
  });
});
