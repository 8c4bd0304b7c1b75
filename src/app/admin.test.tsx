import { fireEvent } from '@testing-library/react';
import { TOTP } from 'otpauth';
import { expect, test, vi } from 'vitest';
import { schemaFiles } from '../../resources';
import { findCustomMistakes } from '../../server/app/custom-mistakes';
import { PASSWORD } from '../../server/testing/accounts';
import { createShipment } from '../../server/testing/shipments';
import { sharedServer } from '../../server/testing/test-server';
import {
  click,
  find,
  hasValue,
  isGone,
  openAdmin,
  press,
  shows,
  submit,
  textsOf,
  type,
} from '../testing/admin';

const server = sharedServer();

test('the files in src/custom have no mistake, even one that shows only when they run', async () => {
  const outlines = {};
  for (const [path, load] of Object.entries(import.meta.glob(['../custom/*.tsx', '!**/*.test.*']))) {
    const keys = Object.entries(await load()).map(([name, value]) => [name, Object.keys(value)]);
    outlines[path.replace('..', 'src')] = Object.fromEntries(keys);
  }
  expect(findCustomMistakes(outlines, schemaFiles())).toEqual([]);
});

test.each([
  ['port?page=2', ['view port'], '/admin/master-transactions/port?page=2'],
  ['port/2', ['view port'], '/admin/master-transactions/port?filter={"search":"PR0002"}'],
  ['consignee/1/show', ['view consignee'], '/admin/master-transactions/consignee/1/consignee-detail'],
  ['transaction/1', ['update transaction'], '/admin/transactions/1/transaction-update'],
  ['transactions/1/transaction-update', ['view transaction'], '/admin/transactions/1/transaction-detail'],
  ['transactions/1/transaction-update', ['view port'], '/403'],
  ['shipper', ['view port'], '/403'],
])('/admin/%s with %j leads to %s', async (path, permissions, expected) => {
  await createShipment(server.admin);
  const { router } = openAdmin(server, path, await server.staff(permissions));
  await expect
    .poll(() => decodeURIComponent(router.state.location.pathname + router.state.location.search))
    .toBe(expected);
});

test("react-admin's edit and create addresses open the modals, and an unknown one is not found", async () => {
  const { router } = openAdmin(server, 'port/32');
  await hasValue('name', 'Sydney');
  await click('Cancel');
  await router.navigate('/admin/port/create?source={"name":"A clone"}');
  await shows('Tambah Port');
  await hasValue('name', 'A clone');
  await click('Cancel');
  await router.navigate('/admin/master-transactions/port/1/nowhere');
  await shows(/^Not found$/);
});

test('a 403 takes dead buttons and menu entries away at once, and leaves the open form', async () => {
  const clerk = await server.staff(['view port', 'update port', 'view shipper']);
  openAdmin(server, 'master-transactions/port', clerk);
  await press('Edit PR0032');
  await type('name', 'Typed');
  expect(textsOf('nav a')).toContain('Shipper');
  const kept = clerk.role.permissions.filter(({ name }) => name === 'view port');
  await server.admin.update('role', clerk.role.id, { permission_ids: kept.map(({ id }) => id) });

  await submit();
  await shows("You don't have permission");
  await isGone('[aria-label^="Edit PR"]');
  expect(textsOf('nav a')).not.toContain('Shipper');
  await hasValue('name', 'Typed');
});

test('a network failure at the start says so, and can be tried again', async () => {
  const { router } = openAdmin(server, 'nowhere');
  const online = globalThis.fetch;
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  await router.navigate('/admin/master-transactions/port');
  await shows('The server cannot be reached');
  vi.stubGlobal('fetch', online);
  await click('Try again');
  await shows('Sydney');
});

test('a detail page that cannot be loaded says "Data tidak ditemukan" and why, and can be tried again', async () => {
  const { id } = await server.admin.create('consignee', { name: 'Toko Terputus' });
  const { router } = openAdmin(server, 'master-transactions/port');
  await shows('Sydney');
  const online = globalThis.fetch;
  vi.stubGlobal('fetch', () => Promise.reject(new TypeError('Failed to fetch')));
  await router.navigate(`/admin/master-transactions/consignee/${id}/consignee-detail`);
  await shows('Data tidak ditemukan');
  await shows('The server cannot be reached');
  vi.stubGlobal('fetch', online);
  await click('Try again');
  await shows('Toko Terputus');
});

test('after Ctrl+K, the focus is on the page that was found', async () => {
  openAdmin(server, 'master-transactions/port');
  (await find('[aria-label="Edit PR0032"]')).focus();
  fireEvent.keyDown(window, { key: 'k', ctrlKey: true });
  await click('Cargo Type', await find('[role=listbox]'));
  await shows('Bulk');
  expect(document.activeElement.id).toBe('content');
});

test('a double click restores a user once, and says that they cannot sign in yet', async () => {
  const { user } = await server.staff([], 'Sri');
  await server.admin.delete(`user/delete/${user.id}`);
  const { calls, router } = openAdmin(server, 'audit');
  const restore = await find('main li button');
  for (const detail of [1, 2]) fireEvent.click(restore, { detail });
  await shows('This user is inactive and has no password', await find('[role=alertdialog]'));
  expect(calls.filter((call) => call.startsWith('POST'))).toHaveLength(1);

  await click('Close');
  await router.navigate(`/admin/user/${user.id}`);
  await shows('This user has no password');
});

test('recovery codes are counted, renewed and copied', async () => {
  const clerk = await server.staff([]);
  const { secret } = (await clerk.post('auth/two_factor/start', { current_password: PASSWORD })).data;
  const { recovery_codes: old } = (
    await clerk.post('auth/two_factor/confirm', { code: new TOTP({ secret }).generate() })
  ).data;
  await server.visitor.post('auth/login', {
    username: clerk.user.username,
    password: PASSWORD,
    code: old[0],
  });
  const writeText = vi.fn(async () => {});
  vi.stubGlobal('isSecureContext', true);
  Object.assign(navigator, { clipboard: { writeText } });
  openAdmin(server, 'account', clerk);
  await shows(`Unused recovery codes: ${old.length - 1}.`);

  await type('current_password', PASSWORD, 2);
  await click('New recovery codes');
  const shown = (await find('pre')).textContent;
  await click('Copy the codes');
  await expect.poll(() => writeText.mock.calls).toEqual([[shown]]);
  expect(shown).not.toContain(old[1]);
  await click('Done');
  await shows(`Unused recovery codes: ${old.length}.`);
});
