import sharp from 'sharp';
import { createShipment, setSetting } from '../server/testing/shipments';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/fixtures';

const valuesOf = async (api) =>
  Object.fromEntries((await api.read('setting')).map(({ key, value }) => [key, value]));
const save = (page) => page.getByRole('button', { name: /^(Save|Simpan)$/ }).click();

test('a new company goes through its checklist, and then gets the figures', async ({ page, admin, api }) => {
  await admin.open('dashboard');
  const checklist = admin.panel('Getting Started');
  await expect(checklist).toContainText('0 of 6 done');
  await expect(admin.panel('Shippment Total By Status')).toHaveCount(0);
  await expectAccessible(page, 'the checklist');

  await checklist.getByRole('link', { name: 'Open Settings' }).first().click();
  const brand = admin.form('Brand');
  const buffer = await sharp({ create: { width: 90, height: 30, channels: 3, background: 'teal' } })
    .png()
    .toBuffer();
  await brand.fill({ company_name: 'PT Contoh Kargo', brand_color: '#0f766e' });
  await brand.input('company_logo').setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer });
  const preview = page.getByRole('figure', { name: 'Preview' });
  await expect(preview).toContainText('PT Contoh Kargo');
  await expect(preview.getByText('Track', { exact: true })).toHaveCSS(
    'background-color',
    'rgb(15, 118, 110)',
  );
  await expect(preview.locator('img')).toBeVisible();
  await admin.form('Contacts').fill({ email: 'halo@example.com' });
  await admin.form('Tracking').input('tracking_hides_names').check();
  await save(page);
  await expect(admin.toast('Data berhasil disimpan')).toBeVisible();
  await expect(page.getByText('Unsaved changes')).toHaveCount(0);
  expect(await valuesOf(api)).toMatchObject({
    company_name: 'PT Contoh Kargo',
    company_logo: expect.stringContaining('.webp'),
    tracking_hides_names: 'on',
  });
  await expect(admin.panel('Other')).toHaveCount(0);
  await expectAccessible(page, 'settings');
  await expectNoSidewaysScroll(page, [375, 1440], 'settings');

  await createShipment(api);
  await page.getByRole('link', { name: 'PT Contoh Kargo: Dashboard' }).click();
  await expect(checklist).toContainText('3 of 6 done');
  await expect(admin.panel('Shippment Total By Status')).toBeVisible();
  await checklist.getByRole('button', { name: 'Hide this list' }).click();
  await expect(checklist).toHaveCount(0);
  await page.getByRole('link', { name: 'Settings' }).click();
  await page.getByRole('link', { name: 'Show Getting Started' }).click();
  await expect(checklist).toBeVisible();
});

test("a refused setting holds back no other, and a colleague's change is not replaced unasked", async ({
  page,
  admin,
  api,
  provoked,
}) => {
  provoked('422', '409');
  await admin.open('company-settings');
  const contacts = admin.form('Contacts');
  await contacts.fill({ email: 'no address', whatsapp: '0811', company_address: 'Jl. Satu' });
  await setSetting(api, 'company_address', 'Jl. Dua');
  await setSetting(api, 'home_headline', 'Theirs');
  await save(page);

  await expect(contacts.field('company_address')).toContainText(
    'Administrator has changed this meanwhile, to "Jl. Dua"',
  );
  await expect(contacts.field('email')).toContainText('e-mail address');
  await expect(contacts.input('email')).toHaveValue('no address');
  expect(await valuesOf(api)).toMatchObject({ email: null, whatsapp: '0811', company_address: 'Jl. Dua' });

  await expect(admin.form('Home Page').input('home_headline')).toHaveValue('Theirs');

  await admin.form('Brand').fill({ company_name: ' ' });
  await admin.form('Daily Work').fill({ attention_free_days: '99999' });
  await contacts.fill({ email: 'halo@example.com' });
  await save(page);
  await expect(admin.panel('Brand')).toContainText('Company name is required.');
  await expect(admin.panel('Daily Work')).toContainText('It can be at most 3,650.');

  await admin.form('Brand').fill({ company_name: 'Contoh' });
  await admin.form('Daily Work').fill({ attention_free_days: '5' });
  await save(page);
  await expect(admin.toast('Data berhasil disimpan')).toBeVisible();
  expect(await valuesOf(api)).toMatchObject({
    email: 'halo@example.com',
    company_address: 'Jl. Satu',
    home_headline: 'Theirs',
  });
});

test('whoever may only view settings can read them all, and change none', async ({ page, admin, server }) => {
  await admin.open('company-settings', (await server.staff(['view setting'])).token);
  await expect(admin.form('Brand').input('company_name')).toHaveValue('Haluan Logistik');
  await expect(
    page.locator('form').locator('button:enabled, :is(input, textarea):enabled:not([readonly], [hidden])'),
  ).toHaveCount(0);
});

test("the company's language is that of everyone who has not chosen their own", async ({
  page,
  admin,
  api,
}) => {
  const heading = page.getByRole('heading', { level: 1 });
  await admin.open('company-settings');
  await page.getByRole('combobox', { name: 'Language of the admin' }).click();
  await page.getByRole('option', { name: 'Bahasa Indonesia' }).click();
  await save(page);
  await expect(heading).toHaveText('Pengaturan');

  await page.evaluate(() => localStorage.clear());
  await page.goto('/admin/login');
  await expect(heading).toHaveText('Masuk ke Dasbor');
  await setSetting(api, 'admin_language', 'en');
  await admin.open('master-users/users');
  await expect(page.getByRole('button', { name: 'Add', exact: true })).toBeVisible();
  await expect(page.getByRole('button', { name: 'Users and Access' })).toBeVisible();

  await admin.action('Language').click();
  await page.getByRole('menuitemradio', { name: 'English + Indonesia' }).click();
  await expect(page.getByRole('button', { name: 'Tambah', exact: true })).toBeVisible();
  await setSetting(api, 'admin_language', 'id');
  await page.reload();
  await expect(admin.rows()).toHaveCount(1);
  await expect(heading).toHaveText('Users');
});
