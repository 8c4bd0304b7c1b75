import { QueryObserver } from '@tanstack/react-query';
import { expect, test, vi } from 'vitest';
import { PASSWORD } from '../../server/testing/accounts';
import { sharedServer } from '../../server/testing/test-server';
import { providersFor } from '../testing/providers';

const server = sharedServer();

test('signing in keeps a token that works, and signing out ends it on the server too', async () => {
  const { authProvider } = await providersFor(server, null);
  await expect(authProvider.checkAuth({})).rejects.toBeDefined();
  await expect(authProvider.login({ username: 'admin', password: 'wrong' })).rejects.toThrow('is wrong');

  await authProvider.login({ username: 'admin', password: PASSWORD });
  await authProvider.checkAuth({});
  expect(await authProvider.getIdentity()).toEqual({ id: 1, fullName: 'Administrator' });
  const headers = { authorization: `Bearer ${authProvider.session.token()}` };
  await authProvider.logout({});
  expect(authProvider.session.token()).toBeNull();
  expect((await server.visitor.raw('GET', 'auth/profile', { headers })).status).toBe(401);
});

test("canAccess knows react-admin's action names and ours, and refuses what it does not know", async () => {
  const { authProvider } = await providersFor(
    server,
    await server.staff(['view port', 'update shipper', 'view audit']),
  );
  const allowed = async (resource) => {
    const actions = [
      'list',
      'show',
      'export',
      'view',
      'edit',
      'update',
      'create',
      'clone',
      'delete',
      'approve',
    ];
    const answers = await Promise.all(actions.map((action) => authProvider.canAccess({ action, resource })));
    return actions.filter((_, at) => answers[at]);
  };
  expect(await allowed('port')).toEqual(['list', 'show', 'export', 'view']);
  expect(await allowed('shipper')).toEqual(['edit', 'update']);
  expect(await allowed('audit')).toContain('list');
  expect([await allowed('dashboard'), await allowed('no_such_thing')]).toEqual([[], []]);
});

test('a 403 loads the profile again, a network failure changes nothing, and a 401 ends the session', async () => {
  const clerk = await server.staff(['view port']);
  const { authProvider, dataProvider, queryClient } = await providersFor(server, clerk);
  const { session } = authProvider;
  const profile = {
    queryKey: ['profile'],
    queryFn: authProvider.loadProfile,
    initialData: {},
    staleTime: Infinity,
  };
  new QueryObserver(queryClient, profile).subscribe(() => {});
  const fail = async () => {
    const error = await dataProvider.getOne('port', { id: 1 }).catch((failure) => failure);
    await authProvider.checkError(error);
    return error;
  };

  await server.admin.update('role', clerk.role.id, { permission_ids: [] });
  await fail();
  await expect.poll(() => session.profile.permissions).toEqual([]);

  vi.spyOn(globalThis, 'fetch').mockRejectedValueOnce(new TypeError('Failed to fetch'));
  expect((await fail()).message).toContain('The server cannot be reached');
  expect(session.token()).toBe(clerk.token);

  await clerk.post('auth/logout');
  await fail();
  expect([session.token(), session.takeExpiry(), session.takeExpiry()]).toEqual([null, true, false]);
});
