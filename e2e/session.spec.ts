import { PASSWORD } from '../server/testing/accounts';
import { createShipment } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';

test('a wrong password is told, and the right one leads to the first screen that the user may open', async ({
  page,
  server,
  admin,
  provoked,
}) => {
  provoked('400');
  const { user } = await server.staff(['view port']);
  await page.goto('/admin/login');
  await admin.signIn(user.username, 'not the password');
  await expect(page.getByRole('alert')).toHaveText('The username or password is wrong.');

  await admin.signIn(user.username, PASSWORD);
  await expect(page).toHaveURL('/admin/master-transactions/port');
  await expect(page.getByRole('navigation', { name: 'Main menu' }).getByRole('listitem')).toHaveText([
    /^Master Transactions/,
    'Port',
  ]);
  await expect(page.getByRole('navigation', { name: 'Breadcrumb' })).toHaveText('master transactions/port');
  await expect(page.getByRole('contentinfo')).toHaveText(
    `© 2024–${new Date().getFullYear()} Haluan Logistik`,
  );
  await expect(admin.rows()).toHaveCount(10);
  await expect(page.getByRole('button', { name: /^(Tambah|Edit|Delete)/ })).toHaveCount(0);
});

test('an expired session on a deep link gives one toast and one redirect, and signing in returns there', async ({
  page,
  admin,
  provoked,
}) => {
  provoked('401');
  const visited = [];
  page.on('framenavigated', (frame) => visited.push(new URL(frame.url()).pathname));
  await admin.open('master-transactions/port?page=2', 'a-token-that-has-ended');
  await expect(admin.toast('')).toHaveText(['Session telah kadaluwarsa']);
  expect(visited.filter((path) => path === '/admin/login')).toHaveLength(1);
  expect(await page.evaluate(() => localStorage.getItem('token'))).toBeNull();

  await admin.signIn('admin', PASSWORD);
  await expect(page.getByText('Showing 11 to 20 of 32 entries')).toBeVisible();
});

test('a session that ends, or a permission that is taken, while a page is open is told at the next call', async ({
  page,
  server,
  api,
  admin,
  provoked,
}) => {
  provoked('401', '403');
  const staff = await server.staff(['view port']);
  await admin.open('master-transactions/port', staff.token);
  await expect(admin.rows()).toHaveCount(10);

  await api.update('role', staff.role.id, { permission_ids: [] });
  await admin.search('Priok');
  await expect(admin.toast('')).toHaveText(["You don't have permission"]);

  await api.update('user', staff.user.id, { status: 0 });
  await page.getByRole('button', { name: 'Try again' }).click();
  await expect(page).toHaveURL('/admin/login');
  await expect(admin.toast('')).toHaveText(['Session telah kadaluwarsa']);
});

test('the overlay shows while the profile loads, and a profile that fails leads to /403', async ({
  page,
  admin,
  provoked,
}) => {
  provoked('500');
  let fail;
  await page.route('**/api/auth/profile', (route) => (fail = () => route.fulfill({ status: 500 })));
  await admin.open('transactions');
  await expect(page.getByRole('status')).toHaveText('Loading...');
  await expect.poll(() => fail).toBeDefined();
  await fail();
  await expect(page).toHaveURL('/403');
});

test('the sidebar collapses on a wide screen, and is an overlay from 768 px down', async ({
  page,
  admin,
}) => {
  await admin.open('transactions');
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  await page.setViewportSize({ width: 769, height: 800 });
  await expect(menu).toContainText('Master Transactions');
  await admin.action('Toggle the menu').click();
  await expect(menu).toHaveText('');

  await page.setViewportSize({ width: 768, height: 800 });
  await expect(menu).toHaveCount(0);
  await admin.action('Toggle the menu').click();
  await menu.getByRole('button', { name: 'Master Transactions' }).click();
  await menu.getByRole('link', { name: 'Shipper' }).click();
  await expect(page.getByRole('heading', { name: 'Shipper' })).toBeVisible();
  await expect(menu).toHaveCount(0);
});

test('a link opens a page at its top, and Back returns to where one was', async ({ page, admin, api }) => {
  await createShipment(api);
  const scrolled = () => page.evaluate(() => scrollY);
  const follow = (name) =>
    page.getByRole('navigation').getByRole('link', { name, exact: true }).first().click();
  await page.setViewportSize({ width: 1440, height: 400 });
  await admin.open('transactions');
  await follow('Dashboard');
  await expect(admin.panel('Shippment Total By Status')).toBeVisible();
  await page.evaluate(() => scrollTo(0, 100));
  await follow('Transactions');
  await expect(admin.filterPanel().button('Filter')).toBeVisible();
  await page.goBack();
  await expect.poll(scrolled).toBe(100);

  await follow('Transactions');
  await expect(admin.filterPanel().button('Filter')).toBeVisible();
  await follow('Dashboard');
  await expect(admin.filterPanel().button('Filter')).toBeHidden();
  expect(await scrolled()).toBe(0);
});
