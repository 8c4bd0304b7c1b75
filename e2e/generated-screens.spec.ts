import { formOf } from '../server/testing/api-client';
import { picture } from '../server/testing/files';
import { expect, test } from './support/fixtures';
import { imageFile } from './support/one-of-each';
import { removeContent } from './support/site-content';

test('an image has a preview, and stays when only the text is edited', async ({ api, admin }) => {
  await removeContent(api);
  await admin.open('master-website/banner');
  let form = await admin.add('Tambah Banner');
  await form.fill({ title: 'Sea freight' });
  await form
    .input('image')
    .setInputFiles({ name: 'ship.png', mimeType: 'image/png', buffer: await picture().png().toBuffer() });
  await expect(form.root.getByRole('img', { name: 'Image' })).toHaveJSProperty('naturalWidth', 64);
  await admin.save(form);
  await expect(admin.rows().getByRole('img', { name: 'Image' })).toHaveJSProperty('naturalWidth', 64);
  const [{ image }] = await api.read('banner');

  form = await admin.edit('B0004', 'Edit Banner');
  await expect(form.root.getByRole('img', { name: 'Image' })).toHaveAttribute('src', image);
  await form.fill({ title: 'Air freight' });
  await admin.save(form);
  expect(await api.read('banner')).toMatchObject([{ title: 'Air freight', image }]);
});

test('partners are put in order, which is the order that visitors get', async ({ page, api, admin }) => {
  await removeContent(api);
  for (const title of ['A', 'B', 'C'])
    await api.create('partner_business', formOf({ title, image: await imageFile() }));
  await admin.open('master-website/partner-business');
  await page.getByRole('button', { name: 'Reorder' }).click();
  await admin.action('Move C up').click();
  await page.keyboard.press('Enter');
  await admin.save(admin.dialog('Reorder'));
  await api.create('partner_business', formOf({ title: 'D', image: await imageFile() }));
  expect((await api.read('public/partner_business')).map(({ title }) => title)).toEqual(['C', 'A', 'B', 'D']);
});

test('a setting can only be edited and keeps its key, and the sidebar follows the menu', async ({
  page,
  admin,
}) => {
  await admin.open('master-website/setting');
  await admin.search('company_name');
  const setting = await admin.edit('S0001', 'Edit Setting');
  await expect(setting.input('key')).not.toBeEditable();
  await expect(setting.input('value')).toBeFocused();
  await setting.fill({ value: 'PT Laju Samudra' });
  await admin.save(setting);
  await expect(page.getByRole('button', { name: /^(Tambah|Delete)/ })).toHaveCount(0);
  const menu = page.getByRole('navigation', { name: 'Main menu' });
  await expect(menu).toContainText('PT Laju Samudra');

  await page.goto('/admin/master-users/menu');
  const entry = await admin.add('Tambah Menu');
  await entry.choose('parent_id', 'Master Users');
  await entry.fill({ name: 'Harbours', order: '1', url: '/admin/master-transactions/port' });
  await admin.save(entry);
  await menu.getByRole('link', { name: 'Harbours' }).click();
  await expect(page.getByRole('heading', { name: 'Port' })).toBeVisible();
});

test("a setting's input follows its kind, and the admin takes up the logo", async ({ page, api, admin }) => {
  await admin.open('master-website/setting?sort=id&order=ASC');
  const colour = await admin.edit('S0003', 'Edit Setting');
  await expect(colour.root.locator('input[type=color]')).toHaveValue('#0b63ce');
  await colour.button('Cancel').click();

  const logo = await admin.edit('S0002', 'Edit Setting');
  await expect(logo.input('value')).toHaveCount(0);
  await logo
    .input('image')
    .setInputFiles({ name: 'logo.png', mimeType: 'image/png', buffer: await picture().png().toBuffer() });
  await admin.save(logo);
  const { value } = await api.read('setting/show/2');
  await expect(
    page.getByRole('navigation', { name: 'Main menu' }).locator(`img[src^="${value}"]`),
  ).toBeVisible();
});
