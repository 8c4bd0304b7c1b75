import { expect, test, vi } from 'vitest';
import { Deadline } from '../deadline';
import { createSignIn } from '../features/accounts/sign-in';
import { PASSWORD } from '../testing/accounts';
import { ownServer } from '../testing/test-server';

/** Keeps the write queue busy until the returned function is called. */
function holdWrites({ haluan }) {
  return new Promise((resolve) => {
    void new Deadline(60_000).run(() =>
      haluan.database.write(() => new Promise((release) => resolve(release))),
    );
  });
}

test('a queued save whose caller has gone is dropped', async () => {
  const server = await ownServer();
  const release = await holdWrites(server);
  const write = vi.spyOn(server.haluan.database, 'write');
  const leaving = new AbortController();
  const abandoned = fetch(`${server.url}/api/shipper/store`, {
    method: 'POST',
    headers: { authorization: `Bearer ${server.admin.token}`, 'content-type': 'application/json' },
    body: JSON.stringify({ name: 'Given up' }),
    signal: leaving.signal,
  });
  await expect.poll(() => write.mock.calls.length).toBe(1);
  leaving.abort();
  await abandoned.catch(() => undefined);
  // The server has seen the first connection close by the time that it has answered two later calls.
  await server.admin.read('shipper');
  await server.admin.read('shipper');

  release();
  await server.admin.create('shipper', { name: 'Waited for' });
  expect(await server.admin.read('shipper')).toMatchObject([{ name: 'Waited for' }]);
});

test('work that outlives its deadline is rolled back, frees the queue, and cannot write later', async () => {
  const { haluan, admin } = await ownServer();
  const note = (db, key) => db.insertInto('ledger').values({ kind: 'test', key }).execute();
  let kept;
  const stuck = new Deadline(200).run(() =>
    haluan.database.write(async (db) => {
      await note((kept = db), 'before');
      await new Promise(() => undefined);
    }),
  );
  await expect(stuck).rejects.toMatchObject({ status: 503 });
  await admin.create('shipper', { name: 'After' });
  await expect(note(kept, 'late')).rejects.toThrow('has ended');
  expect(
    await haluan.database.db.selectFrom('ledger').selectAll().where('kind', '=', 'test').execute(),
  ).toEqual([]);
});

test.each([
  [PASSWORD, 'fulfilled'],
  ['wrong', 'rejected'],
])('a sign-in with the password "%s" takes one turn in the write queue', async (password, status) => {
  const { haluan } = await ownServer({ env: { RATE_LIMITS: 'on' } });
  const write = vi.spyOn(haluan.database, 'write');
  const signingIn = createSignIn(haluan)({ username: 'admin', password }, { address: '192.0.2.1' });
  expect(await Promise.allSettled([signingIn])).toMatchObject([{ status }]);
  expect(write).toHaveBeenCalledTimes(1);
});
