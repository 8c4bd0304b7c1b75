import { expect, test } from 'vitest';
import { sharedServer } from '../../testing/test-server';

/** Who may read a select's options and a parent's list, written out by hand so that it follows no code. */

const server = sharedServer();

test.each([
  ['create transaction', 'shipper?select2=true', 200],
  ['view transaction', 'port?select2=true', 200],
  ['update user', 'role?select2=true', 200],
  ['update role', 'permission?select2=true', 200],
  ['delete shipper', 'shipper?select2=true', 200],
  ['view company', 'division/department/1?select2=true', 200],
  ['create transaction', 'shipper', 403],
  ['create transaction', 'role?select2=true', 403],
  ['view shipper', 'consignee?select2=true', 403],
  ['view shipper', 'transaction?select2=true', 403],
  ['update role', 'user?select2=true', 403],
  ['view dashboard', 'port?select2=true', 403],

  ['view department', 'division/department/1', 200],
  ['view department', 'division/department_datatables/1', 200],
  ['view division', 'division/department/1', 200],
  ['view delivery', 'consignee_address/list_by_consignee/1', 200],
  ['view department', 'division', 403],
  ['update department', 'division/department/1', 403],
  ['view company', 'division/department/1', 403],
  ['create transaction', 'consignee_address/list_by_consignee/1', 403],
])('with only "%s", GET %s is %i', async (permission, path, status) => {
  const staff = await server.staff([permission]);
  expect((await staff.get(path)).status).toBe(status);
});

test('ids narrow a list, a page, options and an export, and a clerk gets the names of inactive records', async () => {
  const { admin } = server;
  const names = (rows) => rows.map(({ name }) => name);
  const [open, closed] = [
    await admin.create('consignee', { name: 'Toko Buka' }),
    await admin.create('consignee', { name: 'Toko Tutup', status: 0 }),
    await admin.create('consignee', { name: 'Toko Lain' }),
  ];
  const ids = `${open.id}, ${closed.id},999`;
  expect(names(await admin.read('consignee', { ids }))).toEqual(['Toko Buka', 'Toko Tutup']);
  expect(await admin.read('consignee/datatables', { ids, search: 'buka' })).toMatchObject({ total_data: 1 });
  expect(await admin.read('consignee', { ids: 999 })).toEqual([]);
  const exported = await admin.raw('GET', `consignee/export?format=csv&ids=${closed.id}`);
  expect((await exported.text()).match(/Toko \w+/g)).toEqual(['Toko Tutup']);

  const clerk = await server.staff(['create transaction']);
  const options = (more) => clerk.read('consignee', { ids, select2: true, ...more });
  expect(names(await options())).toEqual(['Toko Buka']);
  expect(names(await options({ include_inactive: true }))).toEqual(['Toko Buka', 'Toko Tutup']);
  expect((await clerk.get('consignee', { ids })).status).toBe(403);
});

test.each([
  ['1,two', 'ids with commas'],
  ['-1', 'ids with commas'],
  [Array.from({ length: 1001 }, (_, at) => at + 1).join(), 'at most 1'],
])('bad ids are refused with the cause (%#)', async (ids, cause) => {
  expect(await server.admin.get('port', { ids })).toMatchObject({
    status: 400,
    message: expect.stringContaining(cause),
  });
});

test('the roles on offer are those that the user may give', async () => {
  const smaller = (await server.staff(['view port'])).role;
  const manager = await server.staff(['view port', 'create user']);
  const offered = async (client, more?) =>
    (await client.read('role', { select2: true, limit: 1000, ...more })).map(({ name }) => name);

  expect(await offered(manager)).toEqual(expect.arrayContaining([smaller.name, manager.role.name]));
  for (const name of ['Administrator', 'Operations']) {
    expect(await offered(manager)).not.toContain(name);
    expect(await offered(manager, { include_inactive: true })).toContain(name);
    expect(await offered(server.admin)).toContain(name);
  }
});
