import { expect, test as base } from './support/fixtures';
import { LISTS, PAGES } from './support/specified-screens';
import { answerAsStandIn } from './support/stand-in';

/** The admin against an API that has only the basic calls. The real server gives nothing but the built files. */
const test = base.extend({
  standIn: [
    async ({ context, page, admin }, use) => {
      const standIn = await answerAsStandIn(context);
      await page.goto('/admin/login');
      await admin.signIn('anyone', 'anything');
      await expect(page.getByText('Their Total')).toBeVisible();
      await use(standIn);
      expect(standIn.violations).toEqual([]);
    },
    { auto: true },
  ],
});

test.describe.configure({ mode: 'parallel', timeout: 240_000 });

test('every list has its specified columns and ids, and edits, adds and deletes by the specified calls', async ({
  page,
  admin,
  standIn,
}) => {
  for (const { route, api, prefix, title, columns } of LISTS) {
    await page.goto(`/admin/${route}`);
    await expect(admin.rows(), route).toContainText([`${prefix}0001`, `${prefix}0002`]);
    const headings = await page.getByRole('columnheader').allTextContents();
    expect(headings.slice(headings.indexOf('ID'))).toEqual(['ID', ...columns, 'Action']);
    if (!title) continue;

    await admin.save(await admin.edit(`${prefix}0002`, `Edit ${title}`));
    expect(standIn.made).toEqual(
      expect.arrayContaining([expect.stringContaining(` ${api}/show/:id`), `POST ${api}/update/:id`]),
    );
    if (['setting', 'message'].includes(api)) {
      await expect(page.getByRole('button', { name: /^(Tambah|Delete|Reorder)/ })).toHaveCount(0);
      continue;
    }
    await admin.save(await admin.add(`Tambah ${title}`));
    await admin.delete(`${prefix}0002`);
    await expect
      .poll(() => standIn.made)
      .toEqual(expect.arrayContaining([`POST ${api}/store`, `DELETE ${api}/delete/:id`]));
  }
});

test('every other page opens, with its child tables and their selects', async ({ page, admin, standIn }) => {
  for (const { route, card } of PAGES) {
    await page.goto(`/admin/${route}`);
    await expect(admin.panel(card), route).toBeVisible();
    await expect(page.locator('.MuiSkeleton-root')).toHaveCount(0);
  }
  await page.goto('/admin/master-users/company/1/company-detail');
  const form = await admin.add('Tambah Divisi Perusahaan');
  for (const name of ['department', 'division', 'level', 'position', 'plant'])
    await form.choose(`${name}_id`, 'Second');
  await admin.save(form);

  await page.goto('/admin/master-users/role/1/permission');
  await page.getByRole('checkbox', { name: 'Second' }).check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(admin.toast('Data berhasil disimpan')).toBeVisible();
  expect(standIn.made).toEqual(
    expect.arrayContaining([
      'GET division/department/:id',
      'GET division/department_datatables/:id',
      'POST company_division/store',
    ]),
  );
});

test('a shipment is created, given a status with evidence, published, downloaded and filtered', async ({
  page,
  admin,
  standIn,
}) => {
  await page.goto('/admin/transactions/transaction-create');
  const form = admin.form('Transaction Create');
  await form.fill({ bl: 'THEIRS1' });
  for (const name of ['shipper', 'consignee', 'consignee_address']) await form.choose(`${name}_id`, 'Second');
  await form.submit();
  await expect(page).toHaveURL('/admin/transactions/2/transaction-update');
  await expect(admin.panel('Status')).toContainText(/Sailing.*5 Jan 2026, 08:00 WIB/);

  await expect(admin.form('Transaction Update').input('consignee_id')).toHaveValue('First');

  const stored = await admin.edit('TS0001', 'Edit Status');
  await expect(stored.input('consignee_address_id')).toHaveValue('First');
  await admin.save(stored);

  const status = await admin.add('Tambah Status', admin.panel('Transaction Status'));
  for (const name of ['shippment_status', 'shippment_detail', 'consignee_address'])
    await status.choose(`${name}_id`, 'Second');
  await status
    .input('file')
    .setInputFiles({ name: 'b.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF') });
  await expect(status.input('name')).toHaveValue('b.pdf');
  await admin.save(status);
  await page.getByRole('button', { name: 'Download Evidence' }).click();
  expect(await admin.download(() => admin.answer('Ya, Download'))).toEqual({
    name: 'evidence.zip',
    bytes: Buffer.from('zip bytes'),
  });

  await page.goto('/admin/transactions');
  await expect(admin.rows()).toHaveCount(2);
  await expect(page.getByRole('tab').or(admin.action('Add status to TRA0001'))).toHaveCount(0);
  await admin.action('Publish TRA0001').click();
  await expect(admin.toast('Data berhasil dipublish')).toBeVisible();
  await admin.filterPanel().choose('shipper', 'Second');
  await admin.filterPanel().button('Filter').click();
  await expect(page).toHaveURL(/shipper/);

  await admin.action('Filter by ID').click();
  await page.getByRole('textbox', { name: 'Value' }).fill('2');
  await page.keyboard.press('Enter');
  await expect(admin.rows()).toHaveText([/TRA0002/]);

  await page.getByRole('button', { name: 'Their User' }).click();
  await expect(page.getByRole('menuitem')).toHaveText(['Dashboard', 'Keluar']);
  await page.getByRole('menuitem', { name: 'Keluar' }).click();
  await expect(page).toHaveURL('/admin/login');
  expect(standIn.made).toEqual(
    expect.arrayContaining([
      'GET delivery_address',
      'GET shippment_detail/shippment_datatables/:id',
      'POST transaction_status/store',
    ]),
  );
});
