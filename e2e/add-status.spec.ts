import sharp from 'sharp';
import { addStatus, createShipment, inDays } from '../server/testing/shipments';
import { expectAccessible } from './support/accessibility';
import { countClicks } from './support/clicks';
import { expect, test } from './support/fixtures';

async function atSea(api, status = 'Departed') {
  const shipment = await createShipment(api, { bl: 'AT SEA', etd: inDays(-5), eta: inDays(5) });
  await addStatus(api, shipment, status, `${inDays(-1)}T10:00`);
  return shipment;
}

const newestStatus = async (api, { id }) => (await api.read(`transaction_status/datatables/${id}`)).result[0];

test('the likely status is added from the list in two clicks, and any other in four', async ({
  page,
  admin,
  api,
}) => {
  const shipment = await atSea(api);
  await admin.open('transactions?filter={"tab":"open"}');
  await expect(admin.rows()).toHaveCount(1);
  const clicks = await countClicks(page);
  const dialog = admin.dialog('Add status to TRA0001');

  await admin.action('Add status to TRA0001').click();
  await expect(dialog.input('shippment_status_id')).toHaveValue('Arrived');
  await expectAccessible(page, 'Add status');
  await admin.save(dialog);
  await expect(admin.rows()).toContainText(['Arrived']);
  expect(await clicks()).toBe(2);
  expect(await newestStatus(api, shipment)).toMatchObject({
    shippment_status_name: 'Arrived',
    consignee_address_id: null,
  });

  await admin.action('Add status to TRA0001').click();
  await dialog.input('shippment_status_id').click();
  await page.getByRole('option', { name: 'On Hold' }).click();
  await admin.save(dialog);
  await expect(admin.rows()).toContainText(['On Hold']);
  expect(await clicks()).toBe(2 + 4);
});

test('what is typed into Add status stays when its row leaves the list', async ({ page, admin, api }) => {
  const shipment = await atSea(api);
  await admin.open('transactions?filter={"tab":"mine"}');
  const dialog = admin.dialog('Add status to TRA0001');
  // What the form starts with is not typed, so Escape closes it unasked.
  await admin.action('Add status to TRA0001').click();
  await dialog.input('remark').first().press('Escape');
  await expect(page.locator('.MuiDialog-root')).toHaveCount(0);

  await admin.action('Add status to TRA0001').click();
  await dialog.fill({ remark: 'Berthed at night' });

  await api.update('transaction', shipment.id, { assignee_id: null });
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange', { bubbles: true })));
  await expect(admin.rows()).toHaveCount(0);
  await admin.save(dialog);
  expect(await newestStatus(api, shipment)).toMatchObject({ remark: 'Berthed at night' });
});

test('Add status asks about a wrong year and about what a colleague has just added', async ({
  page,
  admin,
  api,
  server,
}) => {
  const shipment = await atSea(api);
  await admin.open('transactions');
  await admin.action('Add status to TRA0001').dblclick();
  const dialog = admin.dialog('Add status to TRA0001');
  await expect(dialog.input('shippment_status_id')).toHaveValue('Arrived');
  await expect(page.locator('.MuiDialog-root')).toHaveCount(1);

  const colleague = await server.staff(['update transaction', 'view shippment status'], 'Night Desk');
  await addStatus(colleague, shipment, 'Arrived', `${inDays(-1)}T11:00`);
  await dialog.typeDigits('date', '25/1/06');
  await dialog.submit();
  await expect(admin.confirmation()).toContainText('Is the year right?25 Jan 2006');
  await admin.answer('Ya, Simpan');
  await expect(admin.confirmation()).toContainText('Add "Arrived" again?Night Desk has just added it');
  await admin.answer('Batal');
  expect(await api.read('transaction_status')).toHaveLength(2);
});

test("a slow Add status does not open over another shipment's page", async ({ page, admin, api }) => {
  const [first, second] = [await atSea(api), await atSea(api)];
  await admin.open('transactions');
  const asked = new Promise((resolve) => page.route(`**/next_statuses/${first.id}`, resolve));
  await admin.action('Add status to TRA0001').click();
  const route = await asked;
  await admin.action('Edit TRA0002').click();
  await expect(admin.panel('Summary')).toContainText(second.consignee_name);
  await Promise.all([page.waitForResponse(`**/next_statuses/${first.id}`), route.continue()]);

  await admin.panel('Summary').getByRole('button', { name: 'Add status' }).click();
  await expect(page.getByRole('dialog').getByRole('heading')).toHaveText('Add status to TRA0002');
});

test('the page opens with the summary, marks what is private, and keeps Save in sight', async ({
  page,
  admin,
  api,
}) => {
  const shipment = await atSea(api, 'On Hold');
  await api.update('transaction', shipment.id, {
    goods: 'Coffee',
    master_bl: 'M1',
    vessel: 'Contoh Bahari',
    internal_note: 'Slow payer',
  });
  await admin.open(`transactions/${shipment.id}/transaction-update`);
  const summary = admin.panel('Summary');
  for (const text of [
    'On Hold',
    'Estimated arrival',
    'Held since',
    shipment.shipper_name,
    shipment.consignee_name,
    'Contoh Bahari',
    'Administrator',
  ])
    await expect(summary).toContainText(text);
  await expect(summary.getByRole('button', { name: 'Add status' })).toBeInViewport();

  const form = admin.form('Transaction Update');
  await expect(form.button('Save')).toBeInViewport();
  await expect(form.input('internal_note')).not.toBeInViewport();
  await expect(form.field('master_bl')).toContainText('Private');
  for (const name of ['bl', 'remark', 'vessel']) await expect(form.field(name)).not.toContainText('Private');
  await expect(form.root.locator('button', { hasText: 'Private' })).toHaveText([
    /^Job and Cargo/,
    /^Paperwork/,
    /^Contact/,
    /^For Staff/,
  ]);

  // The form above the new status keeps what is typed into it.
  await form.fill({ remark: 'Keep dry' });
  await summary.getByRole('button', { name: 'Add status' }).click();
  await admin.save(admin.dialog('Add status to TRA0001'));
  await expect(summary).toContainText('Departed');
  await form.submit();
  await expect(page.getByText('Unsaved changes')).toHaveCount(0);
  expect(await api.read(`transaction/show/${shipment.id}`)).toMatchObject({ remark: 'Keep dry' });
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

  test('a delivery with a photo takes four taps from the list', async ({ page, admin, api }) => {
    const shipment = await atSea(api, 'Arrived');
    const buffer = await sharp({ create: { width: 40, height: 30, channels: 3, background: 'teal' } })
      .jpeg()
      .toBuffer();
    await admin.open('transactions');
    await expect(admin.rows()).toHaveText([new RegExp(`AT SEAArrived.*${shipment.consignee_name}`)]);
    const taps = await countClicks(page);
    const dialog = admin.dialog('Add status to TRA0001');

    await admin.action('Add status to TRA0001').tap();
    await dialog.button('Delivered').tap();
    await expect(dialog.input('consignee_address_id')).toHaveValue(shipment.consignee_address_name);
    const [camera] = await Promise.all([page.waitForEvent('filechooser'), dialog.button('Take photo').tap()]);
    await camera.setFiles({ name: 'signed.jpg', mimeType: 'image/jpeg', buffer });
    await expect(dialog.input('name')).toHaveValue('signed.jpg');
    await dialog.button('Simpan').tap();

    await expect(admin.rows()).toContainText(['Delivered']);
    expect(await taps()).toBe(4);
    expect(await newestStatus(api, shipment)).toMatchObject({
      consignee_address_id: shipment.consignee_address_id,
      evidences: [{ name: 'signed.jpg' }],
    });
  });
});
