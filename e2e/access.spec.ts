import { PASSWORD } from '../server/testing/accounts';
import { expect, test } from './support/fixtures';

test('the matrix ticks whole groups, searches, and says what else a permission opens', async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('404');
  const { id } = await api.create('role', { name: 'Night Shift' });
  await admin.open('master-users/role');
  await admin.action(`Permissions R000${id}`).click();
  const box = (name) => page.getByRole('checkbox', { name, exact: true });

  await box('Port').check();
  await box('delete port').uncheck();
  await expect(box('Port')).toHaveAttribute('data-indeterminate', 'true');
  await box('Banner').check();
  await box('Banner').uncheck();
  await page.getByRole('searchbox').fill('our serv');
  await expect(admin.rows()).toHaveText([
    'Master Website',
    'Partner Business',
    'View: also for Our Service',
    'Our Service',
  ]);
  await box('view partner business').check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(admin.toast('Data berhasil disimpan')).toBeVisible();
  const { permissions } = await api.read(`role/show/${id}`);
  expect(permissions.map(({ name }) => name)).toEqual([
    'view partner business',
    'view port',
    'create port',
    'update port',
  ]);

  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(page).toHaveURL('/admin/master-users/role');
  await page.goto('/admin/master-users/role/99/permission');
  await expect(page.getByText('Data tidak ditemukan')).toBeVisible();
});

test("the matrix has the menu's headings, a column for each action, and a place for any other permission", async ({
  page,
  api,
  admin,
}) => {
  await api.create('permission', { name: 'approve quote', group: 'Quotes' });
  await api.create('permission', { name: 'view tariff', group: 'Port' });
  await admin.open('master-users/role/2/permission');
  await expect(page.locator('th[scope=rowgroup]')).toHaveText([
    'Main menu',
    'Master Transactions',
    'Master Website',
    'Master Users',
    'Other',
  ]);
  await expect(page.locator('thead th')).toHaveText(['Group', 'View', 'Create', 'Update', 'Delete']);
  await expect(page.locator('tbody').last()).toHaveText('OtherQuotesapprove quote');

  const boxes = (row) =>
    row
      .locator('td')
      .evaluateAll((cells) => cells.map((cell) => cell.querySelector('input')?.ariaLabel ?? ''));
  const port = admin.rows().filter({ hasText: /^Port/ });
  await expect(port.locator('+ tr')).toHaveText('view tariff');
  expect(await boxes(port)).toEqual(['view port', 'create port', 'update port', 'delete port']);
  expect(await boxes(admin.rows().filter({ hasText: /^Setting/ }))).toEqual([
    'view setting',
    '',
    'update setting',
    '',
  ]);
  const groups = new Set((await api.read('permission')).map(({ group }) => group));
  await expect(page.getByRole('checkbox')).toHaveCount((await api.read('permission')).length + groups.size);
});

test('one can tick only what one holds, and saving reloads the own menu', async ({ page, server, admin }) => {
  const staff = await server.staff(['update role', 'view port', 'view shipper']);
  await admin.open(`master-users/role/${staff.role.id}/permission`, staff.token);
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  await menu.getByRole('button', { name: 'Master Transactions' }).click();
  await expect(menu.getByRole('link')).toContainText(['Shipper', 'Port']);
  await expect(page.getByRole('checkbox', { name: 'delete port' })).toBeDisabled();

  await page.getByRole('checkbox', { name: 'view port' }).uncheck();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(menu.getByRole('link', { name: 'Port' })).toHaveCount(0);
});

test('a new user needs four things, and can change the first password', async ({ page, admin, provoked }) => {
  provoked('422');
  await admin.open('master-users/users');
  const form = await admin.add('Tambah User');
  await form.fill({ name: 'Web Desk', username: 'web', password: PASSWORD });
  await form.choose('role_id', 'Website Editor');
  await admin.save(form);

  const last = await admin.edit('U0001', 'Edit User');
  await expect(last.input('password')).toHaveValue('');
  await last.input('status').uncheck();
  await last.submit();
  await expect(last.field('status')).toContainText('This is the last active administrator.');
  await last.button('Cancel').click();

  const signOut = async (name) => {
    await page.getByRole('button', { name, exact: true }).click();
    await page.getByRole('menuitem', { name: 'Keluar' }).click();
  };
  await signOut('Administrator');
  await admin.signIn('web', PASSWORD);
  await expect(page).toHaveURL('/admin/master-website/banner');
  await page.getByRole('button', { name: 'Web Desk' }).click();
  await page.getByRole('menuitem', { name: 'My Account' }).click();

  const account = admin.form('Change Password');
  const password = 'perahu layar biru tua';
  await account.fill({ current_password: PASSWORD, password, repeated: 'a slip of the hand' });
  await account.submit();
  await expect(account.root).toContainText('The two are not the same.');
  await account.fill({ repeated: password });
  await account.submit();
  await expect(admin.toast('Password changed')).toBeVisible();
  await signOut('Web Desk');
  await admin.signIn('web', password);
  await expect(page).toHaveURL('/admin/master-website/banner');
});
