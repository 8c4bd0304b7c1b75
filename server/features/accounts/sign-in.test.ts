import { describe, expect, test, vi } from 'vitest';
import { PASSWORD } from '../../testing/accounts';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();
const HOUR = 3_600_000;
const statusOf = async (client) => (await client.get('auth/profile')).status;

describe('signing in', () => {
  test('gives a token and the permissions, and the profile has only the menus that they open', async () => {
    const { user } = await server.staff(['view port']);
    const { data } = await server.visitor.post('auth/login', {
      username: ` ${user.username.toUpperCase()} `,
      password: PASSWORD,
    });
    expect(data).toEqual({ token: expect.stringMatching(/^[\w-]{43}$/), permissions: ['view port'] });

    expect(await (await server.signIn(user.username)).read('auth/profile')).toMatchObject({
      user: { name: 'Night Desk' },
      permissions: ['view port'],
      menus: [
        {
          name: 'Master Transactions',
          childrens: [
            { name: 'Port', url: '/admin/master-transactions/port', icon: 'anchor', childrens: [] },
          ],
        },
      ],
    });
  });

  test.each([
    { username: 'admin', password: 'not the password' },
    { username: 'nobody', password: PASSWORD },
    { username: 'admin' },
    { username: { $ne: '' }, password: ['x'] },
    { username: 'admin\0', password: PASSWORD },
  ])('%j is a 400 that does not say which part was wrong', async (credentials) => {
    expect(await server.visitor.post('auth/login', credentials)).toMatchObject({
      status: 400,
      message: 'The username or password is wrong.',
      data: null,
    });
  });

  test('stores neither the password nor the token', async () => {
    const { db } = server.haluan.database;
    const { password } = await db.selectFrom('user').select('password').executeTakeFirst();
    expect(password).toMatch(/^\$argon2id\$/);
    expect(JSON.stringify(await db.selectFrom('session').selectAll().execute())).not.toContain(
      server.admin.token,
    );
  });
});

describe('a token ends', () => {
  const age = ({ user }, times) => {
    const instants = Object.fromEntries(
      Object.entries(times).map(([column, ms]) => [column, new Date(Date.now() - ms).toISOString()]),
    );
    return server.haluan.database.write((db) =>
      db.updateTable('session').set(instants).where('user_id', '=', user.id).execute(),
    );
  };

  test.each([
    ['at logout', (staff) => staff.post('auth/logout')],
    [
      'when the password changes',
      ({ user }) => server.admin.update('user', user.id, { password: 'perahu layar biru tua' }),
    ],
    ['when the user is deleted', ({ user }) => server.admin.delete(`user/delete/${user.id}`)],
    ['after 8 idle hours', (staff) => age(staff, { last_used_at: 8 * HOUR + 1000 })],
    ['after 7 days', (staff) => age(staff, { created_at: 7 * 24 * HOUR + 1000 })],
    [
      'for good when the user is deactivated',
      async ({ user }) => {
        await server.admin.update('user', user.id, { status: 0 });
        await expect(server.signIn(user.username)).rejects.toThrow('wrong');
        await server.admin.update('user', user.id, { status: 1 });
      },
    ],
  ])('%s', async (_when, end) => {
    const staff = await server.staff([]);
    expect(await statusOf(staff)).toBe(200);
    await end(staff);
    expect(await statusOf(staff)).toBe(401);
  });

  test('not while it is used, nor when the form leaves the password empty', async () => {
    const staff = await server.staff([]);
    await server.admin.update('user', staff.user.id, { name: 'Renamed', password: '' });
    await age(staff, { last_used_at: 7 * HOUR });
    expect(await statusOf(staff)).toBe(200);

    const session = server.haluan.database.db
      .selectFrom('session')
      .select('last_used_at')
      .where('user_id', '=', staff.user.id);
    await vi.waitFor(async () =>
      expect(Date.now() - Date.parse((await session.executeTakeFirst()).last_used_at)).toBeLessThan(HOUR),
    );
  });
});

describe('failed sign-ins', () => {
  async function limited(env = {}) {
    const own = await ownServer({ env: { RATE_LIMITS: 'on', TRUST_PROXY: 'loopback', ...env } });
    return (username, password, from) =>
      own.visitor.call('POST', 'auth/login', { username, password }, { 'x-forwarded-for': from });
  }

  test('stop after five for an account and address, also when sent at once, and not for other addresses', async () => {
    const attempt = await limited();
    const guesses = await Promise.all(
      Array.from({ length: 8 }, () => attempt('admin', 'a wrong guess', '203.0.113.1')),
    );
    expect(guesses.map(({ status }) => status).sort()).toEqual([400, 400, 400, 400, 400, 429, 429, 429]);

    const refused = await attempt('ADMIN', PASSWORD, '203.0.113.1');
    expect(refused).toMatchObject({ status: 429, message: 'Too many failed sign-ins. Try again in 15 min.' });
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(840);
    expect((await attempt('admin', PASSWORD, '203.0.113.2')).status).toBe(200);
  });

  test('stop for a whole address, sparing accounts that have signed in from it', async () => {
    const attempt = await limited({ RATE_LIMIT_SIGN_IN_ADDRESS: '3' });
    const [office, stranger] = ['203.0.113.1', '203.0.113.2'];
    await attempt('admin', PASSWORD, office);
    for (const from of [office, stranger]) {
      for (const name of ['a', 'b', 'c'])
        expect((await attempt(name, 'a wrong guess', from)).status).toBe(400);
    }
    expect((await attempt('d', 'a wrong guess', office)).status).toBe(429);
    expect((await attempt('admin', PASSWORD, office)).status).toBe(200);
    expect((await attempt('admin', PASSWORD, stranger)).status).toBe(429);
  });
});
