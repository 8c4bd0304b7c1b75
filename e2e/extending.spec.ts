import companyDivision from '../resources/organisation/company-division';
import { PASSWORD } from '../server/testing/accounts';
import { addStatus, createShipment } from '../server/testing/shipments';
import { haluan, scratchFolder } from './support/built-server';
import { SCHEMA, test } from './support/extended-test';
import { expect } from './support/fixtures';

async function expectNoRawKey(page) {
  expect(await page.locator('body').innerHTML()).not.toMatch(/\b(ra|resources)\.[a-z_]+\.[a-z_]+/);
}

test("the manual's first block, as one new file, is a whole resource", async ({ page, admin, project }) => {
  expect(SCHEMA.trimEnd().split('\n').length).toBeLessThanOrEqual(25);
  const { path: data, remove } = scratchFolder();
  expect(await haluan(['demo', '--shipments', '20'], data).exited).toBe(0);

  const server = haluan(['serve'], data, {}, project);
  try {
    const url = await server.listening();
    await page.goto(`${url}/admin/transactions`);
    await admin.signIn('admin', PASSWORD);
    await expect(page.getByText('Showing 1 to 10 of 20 entries')).toBeVisible();
    await page.getByRole('button', { name: 'Master Transactions' }).click();
    await page.getByRole('link', { name: 'Warehouse' }).click();
    await expect(page.getByRole('heading', { name: 'Warehouse' })).toBeVisible();

    for (const [name, port] of [
      ['Marunda', 'Tanjung Priok'],
      ['Osowilangun', 'Surabaya'],
    ]) {
      const form = await admin.add('Tambah Warehouse');
      await form.fill({ name });
      await form.choose('port_id', port);
      await admin.save(form);
    }
    await admin.action('Filter by Port').click();
    await page.getByRole('textbox', { name: 'Value' }).fill('priok');
    await page.keyboard.press('Enter');
    await expect(admin.rows()).toHaveText([/WH0001Marunda.*Tanjung Priok.*Tidak/]);

    const form = await admin.edit('WH0001', 'Edit Warehouse');
    await form.input('is_bonded').check();
    await admin.save(form);
    await expect(admin.rows()).toHaveText([/Marunda.*Ya/]);
    await admin.delete('WH0001');
    await expect(page.getByText('No data available')).toBeVisible();

    await page.goto(`${url}/admin/master-users/role/2/permission`);
    const row = page.getByRole('row', { name: 'Warehouse' });
    for (const name of [
      'Warehouse',
      'view warehouse',
      'create warehouse',
      'update warehouse',
      'delete warehouse',
    ])
      await expect(row.getByRole('checkbox', { name, exact: true })).toBeVisible();
  } finally {
    await server.stop();
    remove();
  }
});

for (const who of ['the administrator', 'a narrow role']) {
  const tokenFor = async (server, permissions) =>
    (who === 'a narrow role' ? await server.staff(permissions) : server.api).token;

  test(`a page of stock components works for ${who}`, async ({ page, server, api, admin }) => {
    const status = await api.named('shippment_status', 'Departed');
    const { id } = await api.create('shippment_detail', {
      name: 'Left the quay',
      shippment_status_id: status.id,
    });
    await api.create('shippment_detail', { name: 'Pilot aboard', shippment_status_id: status.id });
    await addStatus(api, await createShipment(api, { bl: 'USESIT' }), 'Departed', '2026-01-05T08:00', {
      shippment_detail_id: id,
    });
    const stored = () => api.read(`shippment_detail/show/${id}`);
    const token = await tokenFor(server, [
      'view shippment detail',
      'update shippment detail',
      'view transaction',
    ]);
    await admin.open('master-transactions/shippment-detail', token);

    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Shippment Detail');
    await page.getByPlaceholder('Search').fill('quay');
    await expect(admin.rows()).toHaveText([/Left the quay.*Departed/]);
    await expectNoRawKey(page);
    expect(
      String((await admin.download(() => page.getByRole('button', { name: 'Export' }).click())).bytes),
    ).toContain('Left the quay');

    async function save(name, uses) {
      await page.getByRole('cell', { name: /quay/ }).click();
      await expect(page).toHaveURL(`/admin/master-transactions/shippment-detail/${id}`);
      await expect(admin.rows()).toHaveText(uses);
      await page.getByRole('textbox', { name: 'Detail' }).fill(name);
      await page.getByRole('combobox', { name: 'Status' }).fill('Arriv');
      await page.getByRole('option', { name: 'Arrived', exact: true }).click();
      await expectNoRawKey(page);
      await page.getByRole('button', { name: 'Save' }).click();
    }
    await save('Undone at the quay', [/USESIT/]);
    await admin.toast('Element updated').getByRole('button', { name: 'Undo' }).click();
    await expect(admin.rows()).toHaveText([/Left the quay.*Departed/]);
    // A detail that is in use cannot move to another status.
    await api.delete('transaction_status/delete/1');
    await page.reload();
    await save('Off the quay', []);
    // The next click saves at once, so a second edit starts from the first.
    await page.getByRole('cell', { name: 'Off the quay' }).click();
    await expect
      .poll(stored)
      .toMatchObject({ name: 'Off the quay', shippment_status_name: 'Arrived', version: 2 });

    await expect(page.getByRole('combobox', { name: 'Status' })).toHaveValue('Arrived');
    await page.waitForLoadState('networkidle');
    await page.getByRole('textbox', { name: 'Detail' }).fill('Past the quay');
    await page.getByRole('button', { name: 'Save' }).click();
    await expect.poll(stored).toMatchObject({ name: 'Past the quay', version: 3 });

    await admin.action('Language').click();
    await page.getByRole('menuitemradio', { name: 'Bahasa Indonesia' }).click();
    await expect(page.getByRole('button', { name: 'Ekspor' })).toBeVisible();
    await expectNoRawKey(page);
  });

  test(`stock cells, inputs and actions work in the generated screens for ${who}`, async ({
    page,
    server,
    api,
    admin,
    provoked,
  }) => {
    provoked('422');
    for (const [at, name] of ['Sales', 'Finance'].entries()) {
      await api.create('department', { name });
      await api.create('division', { name: `${name} East`, department_id: at + 1 });
    }
    await api.create('company', { name: 'PT Haluan' });
    await api.create('company_division', { company_id: 1, department: 1, division: 1 });
    const { permissions } = companyDivision;
    await admin.open(
      'master-transactions/port',
      await tokenFor(server, ['view port', 'update port', 'view company', permissions.update[0]]),
    );

    const port = await admin.edit('PR0032', 'Edit Port');
    for (const [name, error] of [
      ['x'.repeat(31), 'Must be 30 characters or less'],
      ['', 'is required.'],
    ]) {
      await port.fill({ name });
      await port.submit();
      await expect(port.field('name').locator('.MuiFormHelperText-root')).toContainText(error);
    }
    await port.fill({ name: 'Botany Bay' });
    await admin.save(port);
    await expect(admin.rows().locator('.MuiChip-root').first()).toHaveText('Botany Bay');

    await admin.rows().first().getByRole('button', { name: 'Use WIB' }).click();
    await admin.action('Select PR0031').check();
    await page.getByRole('button', { name: 'Use WIB for all' }).click();
    await expectNoRawKey(page);
    const zones = async () =>
      (await api.read('port', { ids: '30,31,32' })).map(({ time_zone }) => time_zone).sort();
    await expect.poll(zones).toEqual(['Asia/Jakarta', 'Asia/Jakarta', 'Europe/Berlin']);

    await page.goto('/admin/master-users/company/1/company-detail');
    const form = await admin.edit('CD0001', 'Edit Divisi Perusahaan');
    await expect(form.input('department_id')).toHaveValue('Sales');
    await form.choose('department_id', 'Finance');
    await expect(form.input('division_id')).toHaveValue('');
    await form.choose('division_id', 'Finance East');
    await admin.save(form);
    await expect(admin.rows()).toContainText([/CD0001.*Finance.*Finance East/]);
  });
}
