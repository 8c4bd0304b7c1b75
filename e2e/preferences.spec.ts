import { createShipment } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';

test("the language changes the menu, the screen and the server's errors without losing a form, and is remembered with the theme", async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('422');
  await createShipment(api, { etd: '2026-08-17', eta: '2026-08-30' });
  await admin.open('transactions/1/transaction-update');
  await admin.form('Transaction Update').fill({ bl: 'x'.repeat(256) });
  const choose = async (button, name) => {
    await admin.action(button).click();
    await page.getByRole('menuitemradio', { name, exact: true }).click();
  };

  await choose('Language', 'Bahasa Indonesia');
  await admin.form('Ubah Transaksi').submit();
  await expect(admin.form('Ubah Transaksi').field('bl')).toContainText('Nomor B/L berisi 256 karakter');
  await expect(page.getByRole('navigation', { name: 'Menu utama' })).toContainText('Data Pengiriman');
  await expect(page.getByRole('navigation', { name: 'Jejak halaman' })).toHaveText('Transaksi/1/Ubah');
  await admin.action('Tema gelap').click();

  page.once('dialog', (dialog) => dialog.accept());
  await page.goto('/admin/transactions');
  await expect(admin.rows()).toContainText(['17 Agu 2026']);
  await expect(page.locator('html')).toHaveAttribute('lang', 'id');
  await expect(page.locator('html')).toHaveCSS('color-scheme', 'dark');

  await choose('Bahasa', 'English');
  await page.getByRole('button', { name: 'Add', exact: true }).click();
  await expect(admin.dialog('Add Transaction').button('Save')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/Shippment|Tambah|Simpan/);
});
