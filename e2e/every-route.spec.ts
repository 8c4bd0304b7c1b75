import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { createOneOfEach } from './support/one-of-each';
import { LISTS, PAGES } from './support/specified-screens';

const FORBIDDEN = "403 | You Don't Have Permissions";

test.describe.configure({ mode: 'parallel', timeout: 300_000 });

/** Until someone chooses a theme, the admin follows the system's. */
async function expectAccessibleInBothThemes(page, where) {
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    await expect(page.locator('html')).toHaveCSS('color-scheme', colorScheme);
    await expectAccessible(page, `${where}, ${colorScheme}`);
  }
}

for (const [kind, routes] of Object.entries({ list: LISTS, 'other page': PAGES })) {
  test(`each ${kind} opens with its permission alone, is accessible, and is /403 with every other`, async ({
    page,
    server,
    api,
    admin,
  }) => {
    await createOneOfEach(api);
    const staff = await server.staff([]);
    const all = await api.read('permission');
    const grant = (isHeld) =>
      api.update('role', staff.role.id, { permission_ids: all.filter(isHeld).map(({ id }) => id) });
    await admin.open('account', staff.token);
    await expect(admin.panel('Change Password')).toBeVisible();
    await expectAccessibleInBothThemes(page, 'account');

    for (const { route, permission, card } of routes) {
      await grant(({ name }) => name === permission);
      await page.goto(`/admin/${route}`);
      await expect(card ? admin.panel(card) : admin.rows().first(), route).toBeVisible();
      await expectAccessibleInBothThemes(page, route);

      // Whoever may view a shipment is sent from its form to its read-only page.
      const withheld = route.endsWith('transaction-update') ? [permission, 'view transaction'] : [permission];
      await grant(({ name }) => !withheld.includes(name));
      await page.reload();
      await expect(page.getByRole('heading'), route).toHaveText(FORBIDDEN);
    }
    await expectAccessible(page, '/403');
  });
}

test('the login page, the buttons of a list, and a form with each kind of input are accessible', async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('422');
  await createOneOfEach(api);
  await page.goto('/admin/login');
  await expect(page.getByRole('heading')).toBeVisible();
  await expectAccessibleInBothThemes(page, 'login');

  const forms = [
    'master-website/banner',
    'master-website/core-values',
    'master-users/users',
    'master-transactions/shippment-status',
    'transactions',
    'transactions/1/transaction-update',
  ];
  for (const route of forms) {
    await admin.open(route);
    await admin.rows().first().getByRole('checkbox').check();
    await expectAccessibleInBothThemes(page, route);
    await page.getByRole('button', { name: 'Tambah' }).last().click();
    await page.getByRole('button', { name: 'Simpan' }).click();
    await expect(page.getByText('is required.').first()).toBeVisible();
    await expectAccessibleInBothThemes(page, `the form of ${route}`);
  }
});

test('no screen scrolls sideways on a phone', async ({ page, api, admin }) => {
  await createOneOfEach(api);
  await page.setViewportSize({ width: 375, height: 700 });
  await admin.open('account');
  for (const { route, card } of [...LISTS, ...PAGES]) {
    await page.goto(`/admin/${route}`);
    await expect(card ? admin.panel(card) : admin.rows().first(), route).toBeVisible();
    expect.soft(await page.evaluate(() => document.documentElement.scrollWidth), route).toBe(375);
    await expect(page.locator('.MuiTableContainer-root'), route).toHaveCount(0);
  }
});
