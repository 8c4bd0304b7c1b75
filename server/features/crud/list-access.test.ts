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
