import { beforeAll, describe, expect, test } from 'vitest';
import { PASSWORD } from '../../testing/accounts';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();
const ADMINISTRATOR = 1;
const permissionId = async (name) => (await server.admin.named('permission', name)).id;

describe('someone who manages users', () => {
  let manager, senior;
  beforeAll(async () => {
    manager = await server.staff(['create user', 'update user', 'delete user', 'view port']);
    senior = await server.staff(['delete port']);
  });

  test('cannot take over, lock out or delete an administrator or a user who holds more', async () => {
    for (const id of [ADMINISTRATOR, senior.user.id]) {
      for (const input of [
        { password: 'perahu layar biru tua' },
        { status: 0 },
        { role_id: manager.role.id },
        {},
      ]) {
        expect((await manager.post(`user/update/${id}`, input)).status).toBe(403);
      }
      expect((await manager.delete(`user/delete/${id}`)).status).toBe(403);
    }
  });

  test('cannot give a higher role to anyone', async () => {
    expect((await manager.post(`user/update/${manager.user.id}`, { role_id: ADMINISTRATOR })).status).toBe(
      403,
    );
    const input = { name: 'Puppet', username: 'puppet', password: PASSWORD };
    expect(await manager.post('user/store', { ...input, role: senior.role.id })).toMatchObject({
      status: 403,
      message: 'This needs a permission that you do not hold: delete port.',
    });
    expect((await manager.post('user/store', { ...input, role: manager.role.id })).status).toBe(201);
  });
});

test('someone who manages roles grants only what they hold, and only to roles that hold no more', async () => {
  const manager = await server.staff(['create role', 'update role', 'delete role', 'view port']);
  const [junior, senior] = [await server.staff([]), await server.staff(['delete port'])];
  const [held, lacked] = [await permissionId('view port'), await permissionId('delete port')];
  const grant = async ({ id }, permission_ids) =>
    (await manager.post(`role/update_role_permission/${id}`, { permission_ids })).status;

  expect(await grant(manager.role, [held, lacked])).toBe(403);
  expect(await grant(senior.role, [])).toBe(403);
  expect(await grant({ id: ADMINISTRATOR }, [])).toBe(403);
  expect((await manager.post(`role/update/${junior.role.id}`, { permissions: [lacked] })).status).toBe(403);
  expect((await manager.post('role/store', { name: 'Back Door', permission_ids: [lacked] })).status).toBe(
    403,
  );
  expect((await manager.delete(`role/delete/${senior.role.id}`)).status).toBe(403);

  expect((await junior.get('port')).status).toBe(403);
  expect(await grant(junior.role, [held])).toBe(200);
  expect((await junior.get('port')).status).toBe(200);
  expect((await manager.read(`role/show/${junior.role.id}`)).permissions).toEqual([
    { id: held, name: 'view port', group: 'Port' },
  ]);
});

test('the administrator role holds every permission, later ones too, and stays', async () => {
  const added = await server.admin.create('permission', { name: 'approve quote', group: 'Sales' });
  expect((await server.admin.read('auth/profile')).permissions).toContain('approve quote');
  expect((await server.admin.read(`role/show/${ADMINISTRATOR}`)).permissions).toHaveLength(
    (await server.admin.read('permission')).length,
  );
  expect(
    (await server.admin.post(`role/update_role_permission/${ADMINISTRATOR}`, { permission_ids: [added.id] }))
      .status,
  ).toBe(422);
  expect((await server.admin.delete(`role/delete/${ADMINISTRATOR}`)).status).toBe(409);
});

test('a permission that the code checks cannot be renamed or deleted, and one that staff added can', async () => {
  const builtIn = await permissionId('create port');
  expect((await server.admin.post(`permission/update/${builtIn}`, { name: 'Create Port' })).status).toBe(422);
  expect((await server.admin.delete(`permission/delete/${builtIn}`)).status).toBe(409);
  expect((await server.admin.update('permission', builtIn, { group: 'Harbours' })).group).toBe('Harbours');

  const { id } = await server.admin.create('permission', { name: 'mine', group: 'Mine' });
  expect((await server.admin.post(`permission/update/${id}`, { name: 'DELETE USER' })).status).toBe(422);
  await server.admin.update('permission', id, { name: 'ours' });
  expect((await server.admin.delete(`permission/delete/${id}`)).status).toBe(200);
});

test('the last active administrator cannot be deactivated, demoted or deleted', async () => {
  const { admin, signIn } = await ownServer();
  const lesser = await admin.create('role', { name: 'Lesser' });
  const second = await admin.create('user', {
    name: 'Second',
    username: 'second',
    password: PASSWORD,
    role_id: ADMINISTRATOR,
    status: 0,
  });
  const last = expect.stringContaining('last active administrator');

  expect((await admin.post('user/update/1', { status: 0 })).data).toEqual({ status: last });
  expect((await admin.post('user/update/1', { role_id: lesser.id })).data).toEqual({ role_id: last });
  expect(await admin.delete('user/delete/1')).toMatchObject({ status: 409, message: last });

  await admin.update('user', second.id, { status: 1 });
  const other = await signIn('second');
  const answers = await Promise.all([
    admin.post('user/update/1', { status: 0 }),
    other.post(`user/update/${second.id}`, { status: 0 }),
  ]);
  expect(answers.map(({ status }) => status).sort()).toEqual([200, 422]);
});
