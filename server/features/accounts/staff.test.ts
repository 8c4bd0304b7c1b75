import { expect, test } from 'vitest';
import { PASSWORD } from '../../testing/accounts';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const NEW_PASSWORD = 'perahu layar biru tua';

async function hire(roleName, username) {
  const role = await server.admin.named('role', roleName);
  await server.admin.create('user', { name: roleName, username, password: PASSWORD, role_id: role.id });
  return server.signIn(username);
}

test.each([
  [
    'Operations',
    ['Dashboard', 'Transactions', 'Master Transactions', 'History'],
    'shipper/store',
    'message/update/1',
  ],
  [
    'Customer Service',
    ['Dashboard', 'Transactions', 'Master Transactions', 'Master Website'],
    'message/update/1',
    'transaction/store',
  ],
  ['Website Editor', ['Master Website', 'Settings'], 'our_service/store', 'transaction/show/1'],
])('the starter role %s opens its own work and no other', async (role, menus, allowed, forbidden) => {
  const staff = await hire(role, role.toLowerCase());
  expect((await staff.read('auth/profile')).menus.map(({ name }) => name)).toEqual(menus);
  expect([404, 422]).toContain((await staff.post(allowed, {})).status);
  for (const path of [forbidden, 'user/store', 'role/update/2'])
    expect((await staff.post(path, {})).status).toBe(403);
});

test('anyone can change their own password, which ends their other sessions', async () => {
  const staff = await hire('Customer Service', 'desk');
  const elsewhere = await server.signIn('desk');
  const change = (current_password, password) =>
    staff.post('auth/password', { current_password, password, role_id: 1 });

  expect((await change('a wrong guess', NEW_PASSWORD)).data).toEqual({
    current_password: 'This is not your current password.',
  });
  for (const weak of ['', 'short', 'password123'])
    expect(Object.keys((await change(PASSWORD, weak)).data)).toEqual(['password']);

  const { token } = (await change(PASSWORD, NEW_PASSWORD)).data;
  const profile = await server.visitor.call('GET', 'auth/profile', undefined, {
    authorization: `Bearer ${token}`,
  });
  expect(profile.data.user).toMatchObject({ username: 'desk', role_name: 'Customer Service' });
  expect((await elsewhere.get('auth/profile')).status).toBe(401);
  await expect(server.signIn('desk')).rejects.toThrow('wrong');
  expect((await server.signIn('desk', NEW_PASSWORD)).token).toBeDefined();
});

test("users are listed by company, a username is one across companies, and a division must be the department's", async () => {
  const { admin } = server;
  const [first, second] = [
    await admin.create('company', { name: 'First' }),
    await admin.create('company', { name: 'Second' }),
  ];
  const [sales, finance] = [
    await admin.create('department', { name: 'Sales' }),
    await admin.create('department', { name: 'Finance' }),
  ];
  const division = await admin.create('division', { name: 'Export', department_id: sales.id });
  const input = {
    name: 'Export Desk',
    username: 'export',
    password: PASSWORD,
    role_id: 2,
    division_id: division.id,
  };
  await admin.create('user', { ...input, company_id: first.id, department_id: sales.id });

  const refused = await admin.post('user/store', {
    ...input,
    company_id: second.id,
    department_id: finance.id,
  });
  expect(Object.keys(refused.data)).toEqual(['username', 'division_id']);
  expect((await admin.post(`division/update/${division.id}`, { department_id: finance.id })).data).toEqual({
    department_id: expect.stringContaining('other records use this one'),
  });
  expect(await admin.read(`user/options/${first.id}`)).toMatchObject([
    { name: 'Export Desk', division_name: 'Export' },
  ]);
  expect((await admin.read('user/datatables', { company_id: second.id })).total_data).toBe(0);
});
