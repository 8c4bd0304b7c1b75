import { expect, test } from './support/fixtures';

test('a screen shows a placeholder while its code loads', async ({ page, admin }) => {
  const held = new Map();
  await page.route(/assets\/(AdminApp|ResourceRoutes|company_settings)-/, (route) =>
    held.set(/assets\/(\w+)/.exec(route.request().url())[1], route),
  );
  async function release(name) {
    await expect.poll(() => held.has(name)).toBe(true);
    await expect(page.locator('.starting, main [role=status]')).toBeVisible();
    await held.get(name).continue();
  }

  await admin.open('master-transactions/port');
  await release('AdminApp');
  await release('ResourceRoutes');
  await page.getByRole('link', { name: 'Settings' }).click();
  await release('company_settings');
  await expect(admin.panel('Brand')).toBeVisible();
});
