import { TOTP } from 'otpauth';
import { describe, expect, test } from 'vitest';
import { networkOf } from '../../http/rate-limiter';
import { PASSWORD } from '../../testing/accounts';
import { apiClient } from '../../testing/api-client';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();
const current_password = PASSWORD;
const login = (clerk, code?, on = server) =>
  on.visitor.post('auth/login', { username: clerk.user.username, password: PASSWORD, code });

/** Sets up a second factor, and gives the code that the app will show next, and the recovery codes. */
async function enrol(clerk) {
  const app = new TOTP({
    secret: (await clerk.post('auth/two_factor/start', { current_password })).data.secret,
  });
  const { recovery_codes } = (await clerk.post('auth/two_factor/confirm', { code: app.generate() })).data;
  return { next: app.generate({ timestamp: Date.now() + 30_000 }), recovery_codes };
}

describe('a second factor', () => {
  test('is asked for after the password, and each code works once', async () => {
    const clerk = await server.staff([]);
    expect((await clerk.post('auth/two_factor/start', { current_password: 'wrong' })).status).toBe(422);
    const { next, recovery_codes } = await enrol(clerk);

    expect(await login(clerk)).toMatchObject({
      status: 422,
      data: { code: expect.stringContaining('Enter the code') },
    });
    for (const code of [next, recovery_codes[3].toUpperCase()]) {
      expect([(await login(clerk, code)).status, (await login(clerk, code)).status]).toEqual([200, 422]);
    }
    await clerk.post('auth/two_factor/stop', { current_password });
    expect((await login(clerk)).status).toBe(200);
  });

  test('has recovery codes that are counted, and renewed with the password', async () => {
    const clerk = await server.staff([]);
    const renew = (password) => clerk.post('auth/recovery_codes', { current_password: password });
    expect((await renew(PASSWORD)).status).toBe(409);
    const { recovery_codes: old } = await enrol(clerk);
    await login(clerk, old[0]);
    expect(await clerk.read('auth/recovery_codes')).toEqual({ unused: old.length - 1 });

    expect((await renew('wrong')).status).toBe(422);
    const { recovery_codes: renewed } = (await renew(PASSWORD)).data;
    expect(await clerk.read('auth/recovery_codes')).toEqual({ unused: old.length });
    expect([(await login(clerk, old[1])).status, (await login(clerk, renewed[1])).status]).toEqual([
      422, 200,
    ]);
  });

  test('that a role requires keeps its users from all else until they have one', async () => {
    const clerk = await server.staff(['view port']);
    await server.admin.update('role', clerk.role.id, { requires_two_factor: 1 });
    expect(await clerk.get('port')).toMatchObject({
      status: 403,
      message: expect.stringContaining('second factor'),
    });
    expect((await clerk.post('auth/tokens', { name: 'Way round', current_password })).status).toBe(403);
    expect(await clerk.read('search', { q: 'priok' })).toEqual([]);
    await enrol(clerk);
    expect((await clerk.get('port')).status).toBe(200);
  });

  test('is reset by an administrator, and by nobody else', async () => {
    const clerk = await server.staff([]);
    await enrol(clerk);
    const path = `user/reset_two_factor/${clerk.user.id}`;
    expect((await (await server.staff(['update user'])).post(path)).status).toBe(403);
    await server.admin.post(path);
    expect([(await clerk.get('auth/profile')).status, (await login(clerk)).status]).toEqual([401, 200]);
  });

  test('cannot be guessed more often than a password, also across a restart', async () => {
    const limited = await ownServer({ env: { RATE_LIMITS: 'on' } });
    const clerk = await limited.staff([]);
    const { next } = await enrol(clerk);
    for (let guess = 0; guess < 5; guess++)
      await login(clerk, 'wrong', limited).then(() => guess < 4 && login(clerk, undefined, limited));
    await limited.start();
    const { status, headers } = await login(clerk, next, limited);
    expect([status, Number(headers.get('retry-after')) > 800]).toEqual([429, true]);
  });
});

test("users see their own sessions and sign them out, but not another's", async () => {
  const clerk = await server.staff([]);
  const phone = await server.signIn(clerk.user.username);
  const sessions = await clerk.read('auth/sessions');
  expect(sessions).toMatchObject([{ is_current: false, address: '127.0.0.1' }, { is_current: true }]);
  expect((await server.admin.delete(`auth/sessions/${sessions[0].id}`)).status).toBe(404);
  await clerk.delete(`auth/sessions/${sessions[0].id}`);
  expect((await phone.get('auth/profile')).status).toBe(401);
});

describe('an API token', () => {
  async function tokenOf(clerk, name) {
    const { token } = (await clerk.post('auth/tokens', { name, current_password })).data;
    return apiClient(() => server.url, token);
  }

  test("acts with its owner's permissions, outlasts any idleness, and cannot touch the account", async () => {
    const clerk = await server.staff(['view port', 'update user']);
    const script = await tokenOf(clerk, 'Accounting');
    expect(
      (await script.post(`user/update/${clerk.user.id}`, { password: 'taken over at last' })).status,
    ).toBe(403);
    const longAgo = '2020-01-01T00:00:00.000Z';
    await server.haluan.database.write((db) =>
      db
        .updateTable('session')
        .set({ created_at: longAgo, last_used_at: longAgo })
        .where('name', '=', 'Accounting')
        .execute(),
    );

    const statuses = [
      await script.get('port'),
      await script.get('shipper/datatables'),
      await script.post('auth/tokens', { name: 'More', current_password }),
    ].map(({ status }) => status);
    expect(statuses).toEqual([200, 403, 403]);
    await clerk.delete(`auth/tokens/${(await clerk.read('auth/tokens'))[0].id}`);
    expect((await script.get('port')).status).toBe(401);
  });

  test('is listed and ended for good when its owner is deactivated', async () => {
    const clerk = await server.staff(['view port']);
    const script = await tokenOf(clerk, 'Nightly');
    expect((await server.admin.update('user', clerk.user.id, { status: 0 })).api_tokens).toMatchObject([
      { name: 'Nightly', ended_at: expect.any(String) },
    ]);
    await server.admin.update('user', clerk.user.id, { status: 1 });
    expect((await script.get('port')).status).toBe(401);
  });
});

test('a forged forwarding header dodges no limit, with or without a trusted proxy', async () => {
  for (const TRUST_PROXY of ['off', 'loopback']) {
    const { visitor } = await ownServer({
      env: { RATE_LIMITS: 'on', RATE_LIMIT_TRACKING_MISSES: '2', TRUST_PROXY },
    });
    const miss = async (forged) =>
      (
        await visitor.raw('GET', 'public/tracking?id=x', {
          headers: { 'x-forwarded-for': `203.0.113.${forged}, 198.51.100.7` },
        })
      ).status;
    expect([await miss(1), await miss(2), await miss(3)]).toEqual([404, 404, 429]);
  }
});

test('the addresses of one IPv6 network count as one', () => {
  expect(['2001:db8:1:2::a', '2001:db8:1:2:ffff::b', '::ffff:203.0.113.9'].map(networkOf)).toEqual([
    '2001:db8:1:2::/64',
    '2001:db8:1:2::/64',
    '203.0.113.9',
  ]);
});
