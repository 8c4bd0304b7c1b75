import { createShipment } from '../server/testing/shipments';
import { commit, csvOf, gridOf, shipmentRow, workbookOf } from '../server/testing/spreadsheets';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { pickColumn, startImport } from './support/importing';

test('a sheet is asked about, previewed with old and new, imported and undone', async ({
  admin,
  api,
  page,
}) => {
  const stored = shipmentRow({ Vessel: 'KM Lama' });
  await commit(api, 'transaction', csvOf(stored));
  const rows = [
    shipmentRow({ HBL: stored.HBL, ETA: '20 Sep', Kapalnya: 'KM Baru' }),
    shipmentRow({ Shipper: 'Kopi Nusa', Invoice: 'INV-1 dan INV-2' }),
    shipmentRow(),
  ];
  const file = await workbookOf({ Jobs: gridOf(...rows) }, { hidden: [4] });
  const dialog = await startImport(admin, file, 'weekly.xlsx');
  await expect(dialog.root).toContainText('Dates such as "20 Sep" have no year.');
  await expect(dialog.button('Next')).toBeDisabled();
  await dialog.root.getByLabel('Year', { exact: true }).fill('2026');
  await dialog.root.getByLabel('Also import the hidden rows (1)').check();
  await pickColumn(dialog, 'vessel', 'Kapalnya');
  await expect(page.getByRole('listbox')).toHaveCount(0);
  await expectAccessible(page, 'import questions');
  await dialog.button('Next').click();

  await dialog.root
    .getByRole('radiogroup', { name: 'Shipper: Kopi Nusa' })
    .getByLabel('PT Kopi Nusa')
    .check();
  await expect(dialog.button('Import')).toBeEnabled();
  await expect(dialog.root.getByRole('table', { name: 'Changes (2)' })).toContainText(
    '2TRA0001ETA: 2026-09-14 → 2026-09-20',
  );
  await expect(dialog.root.getByRole('table', { name: 'Cells with several values' })).toContainText(
    'INV-1 INV-2',
  );
  await expectAccessible(page, 'import preview');
  await dialog.button('Import').click();
  await expect(dialog.root).toContainText('The file is imported.');
  expect(await api.read('shipper')).toHaveLength(1);

  await api.update('transaction', 3, { remark: 'Checked' });
  await dialog.button('Undo import').click();
  const question = page.getByRole('alertdialog');
  await question.getByRole('button', { name: 'Undo import' }).click();
  await expect(question).toContainText('Undone: 2. Kept: 1.');
  await expect(question.getByRole('table')).toContainText('TRA0003Administrator changed it');
  await question.getByRole('button').click();
  await expect(admin.rows()).toHaveCount(2);
  expect(await api.read('transaction/show/1')).toMatchObject({
    eta: '2026-09-14',
    vessel: 'KM Lama',
    eta_history: [],
  });

  const next = await startImport(admin, file, 'weekly.xlsx');
  await expect(next.field('vessel')).toContainText('Kapalnya');
  await next.button('Start over').click();
  await expect(next.field('vessel')).toContainText('Not imported');
});

test('an import is undone from History', async ({ admin, api, page }) => {
  await commit(api, 'shipper', 'Name\nPT Satu\nPT Dua');
  await admin.open('audit');
  const entry = page.getByRole('listitem').filter({ hasText: 'Imported' });
  await expect(entry).toContainText('New: 2');
  await entry.getByRole('button', { name: 'Undo import' }).click();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Undo import' }).click();
  await expect(page.getByRole('alertdialog')).toContainText('Undone: 2. Kept: 0.');
  await page.getByRole('alertdialog').getByRole('button').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Import undone' })).toBeVisible();
  await expect(entry.getByRole('button')).toHaveCount(0);
  expect(await api.read('shipper')).toEqual([]);
});

test('duplicates are merged from their list, into the one that staff choose', async ({
  admin,
  api,
  page,
}) => {
  const duplicate = await api.create('shipper', {
    name: 'Kopi Nusa',
    phone: '0811 2345 678',
    notify_emails: 'ops@example.com',
  });
  const shipment = await createShipment(api, { shipper: duplicate.id });
  await api.update('shipper', 2, { name: 'PT Kopi Nusa', phone: '0812 0000 1111' });
  await admin.open('master-transactions/shipper');
  for (const id of ['SP0001', 'SP0002']) await page.getByRole('checkbox', { name: id }).check();
  await page.getByRole('button', { name: 'Merge' }).click();
  const dialog = admin.dialog('Merge Shipper');
  await expect(dialog.root).toContainText('Nothing refers to the others.');
  await dialog.root.getByLabel('SP0002 · PT Kopi Nusa').check();
  await expect(dialog.root).toContainText('Transaction: 1');
  await expect(dialog.root).toContainText('Phone: 0811 2345 678');
  await expectAccessible(page, 'merge');
  await dialog.button('Merge').click();
  await expect(admin.rows()).toHaveCount(1);
  await expect(page.getByRole('checkbox', { name: 'SP0002' })).not.toBeChecked();
  expect((await api.read(`transaction/show/${shipment.id}`)).shipper_name).toBe('PT Kopi Nusa');
});
