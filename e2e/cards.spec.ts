import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

test('cards are sorted, filtered, selected and opened', async ({ page, admin }) => {
  await admin.open('master-transactions/cargo-type');
  await expect(admin.rows()).toHaveCount(5);
  await expect(page.getByRole('table')).toHaveCount(0);
  await expectAccessible(page, 'cards');

  await admin.action('Sort and filter by column').tap();
  await page.getByRole('button', { name: 'Name', exact: true }).tap();
  await admin.filterBy('Name', 'Contain', (form) => form.getByRole('textbox').fill('ge'));
  await page.keyboard.press('Escape');
  await expect(admin.rows()).toHaveText([/^Dangerous/, /^General/, /^Refrigerated/]);

  await admin.action('Select all').tap();
  await page.getByRole('navigation', { name: 'Pages of' }).scrollIntoViewIfNeeded();
  await expect(page.getByText('3 selected')).toBeInViewport();
  await admin.rows().getByText('General').tap();
  await expect(admin.dialog('Edit Cargo Type').input('name')).toHaveValue('General');
});
