import { addStatus, createShipment } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';

test('the filter panel narrows the list, lives in the address, and resets', async ({ page, api, admin }) => {
  const first = await createShipment(api, { bl: 'FIRST', etd: '2026-01-01', is_publish: 1 });
  await createShipment(api, { bl: 'SECOND', etd: '2026-01-10', invoices: ['RF/9'] });
  await admin.open('transactions');
  const panel = admin.filterPanel();

  await panel.choose('shipper', first.shipper_name);
  await panel.typeDigits('end_date', '0101');
  await panel.button('Filter').click();
  await expect(panel.root).toContainText('Type a whole day that exists.');
  await panel.typeDigits('end_date', '01012026');
  await panel.root.getByRole('combobox', { name: 'Publish' }).click();
  await page.getByRole('option', { name: 'Publish', exact: true }).click();
  await panel.button('Filter').click();
  await expect(admin.rows()).toHaveText([/FIRST/]);

  await page.reload();
  await expect(admin.rows()).toHaveText([/FIRST/]);
  await expect(panel.input('shipper')).toHaveValue(first.shipper_name);
  await panel.button('Reset').click();
  await expect(admin.rows()).toHaveCount(2);

  await panel.fill({ invoice: 'rf/' });
  await page.keyboard.press('Enter');
  await expect(admin.rows()).toHaveText([/SECOND/]);
  await page.goBack();
  await expect(admin.rows()).toHaveCount(2);
  await expect(panel.input('invoice')).toHaveValue('');
});

test('a publish switch that fails flips back and says why', async ({ api, admin, provoked }) => {
  provoked('404');
  await createShipment(api);
  await admin.open('transactions');
  await expect(admin.rows()).toHaveCount(1);
  await api.delete('transaction/delete/1');
  await admin.action('Publish TRA0001').click();
  await expect(admin.toast('Data tidak ditemukan')).toBeVisible();
  await expect(admin.action('Publish TRA0001')).not.toBeChecked();
});

test('someone who may only view gets the read-only page, with its timeline and evidence', async ({
  page,
  server,
  api,
  admin,
}) => {
  const { file_name } = await api.upload('transaction_status', 'do.pdf', 'delivery order');
  await addStatus(api, await createShipment(api, { bl: 'VIEW1' }), 'Departed', '2026-01-05T08:00', {
    evidences: [{ file: file_name }],
  });
  await admin.open('transactions', (await server.staff(['view transaction'])).token);
  await expect(admin.action('Publish TRA0001')).toBeDisabled();
  await admin.action('Detail TRA0001').click();

  await expect(admin.panel('Transaction Detail')).toContainText(/VIEW1.*5 Jan 2026/);
  const { bytes } = await admin.download(() => admin.panel('Status').getByText('do.pdf').click());
  expect(String(bytes)).toBe('delivery order');
  await expect(page.getByRole('button', { name: /^(Tambah|Edit|Delete|Save)/ })).toHaveCount(0);

  await page.goto('/admin/transactions/1/transaction-update');
  await expect(page).toHaveURL('/admin/transactions/1/transaction-detail');
});

test('a missing shipment, an empty download, a failed one and a port in use are each told', async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('404', '409', 'ERR_FAILED');
  await addStatus(api, await createShipment(api), 'Departed', '2026-01-05T08:00', { port_id: 32 });
  await admin.open('transactions/99/transaction-update');
  await expect(page.getByText('Data tidak ditemukan')).toBeVisible();

  await page.goto('/admin/transactions/1/transaction-update');
  for (const message of ['File tidak ditemukan', 'Download Gagal']) {
    await page.getByRole('button', { name: 'Download Evidence' }).click();
    await expect(admin.confirmation()).toContainText('Download Evidence?');
    await admin.answer('Ya, Download');
    await expect(admin.toast(message)).toBeVisible();
    await page.route('**/download_all_evidence/*', (route) => route.abort());
  }

  await page.goto('/admin/master-transactions/port');
  await admin.delete('PR0032');
  await expect(admin.confirmation()).toContainText(
    '"Sydney" cannot be deleted, because it is used by Transaction Status TS0001.',
  );
});

test("a consignee's page keeps its addresses, and Delivery shows the same ones", async ({
  page,
  api,
  admin,
}) => {
  await api.create('consignee', { name: 'Toko Makmur' });
  await admin.open('master-transactions/consignee');
  await admin.action('Detail CS0001').click();
  await expect(admin.panel('Consignee Detail')).toContainText(/CS0001.*Nama.*Toko Makmur/);
  const form = await admin.add('Tambah Consignee Address');
  await form.fill({ address: 'Jl. Merdeka 1' });
  await admin.save(form);

  await page.getByRole('link', { name: 'Delivery' }).click();
  await expect(admin.rows().getByRole('cell')).toHaveText([
    '',
    '',
    'CS0001',
    'Toko Makmur',
    'Active',
    '1',
    'Administrator',
    'Administrator',
    '-',
  ]);
  await admin.action('Detail CS0001').click();
  await expect(page).toHaveURL('/admin/master-transactions/delivery/1/delivery-detail');
  await expect(admin.rows()).toContainText([/CSA0001.*Jl. Merdeka 1.*Active/]);
});

test('a day can be typed into the filter while the pickers cannot be loaded', async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('ERR_FAILED');
  await createShipment(api, { bl: 'EARLY', etd: '2026-01-01' });
  await createShipment(api, { bl: 'LATE', etd: '2026-01-15' });
  await page.route('**/MuiPicker-*.js', (route) => route.abort());
  await admin.open('transactions');
  await admin.filterPanel().input('start_date').focus();
  await page.keyboard.type('15012026');
  await expect(admin.toast('The server cannot be reached')).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(admin.rows()).toHaveText([/LATE/]);
});
