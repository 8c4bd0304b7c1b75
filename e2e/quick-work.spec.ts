import sharp from 'sharp';
import { addStatus, createParties, createShipment, inDays } from '../server/testing/shipments';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

/** Counts the clicks and taps that a person makes from here on. Those that a script makes on their behalf are not trusted. */
async function countClicks(page) {
  await page.evaluate(() => {
    window.clicks = 0;
    addEventListener('click', ({ isTrusted }) => isTrusted && (window.clicks += 1), { capture: true });
  });
  return () => page.evaluate(() => window.clicks);
}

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

test('a day is taken as people type and paste it, and a year of one digit is refused', async ({
  page,
  admin,
}) => {
  await admin.open('transactions');
  const filters = admin.filterPanel();
  await filters.input('invoice').click();
  const [start, chip] = [filters.input('start_date'), page.getByRole('group', { name: 'In use' })];

  for (const [typed, shown, day] of [
    ['25/1/26', '25/01/2026', '25 Jan 2026'],
    ['1/12/26', '01/12/2026', '1 Dec 2026'],
    ['3.1.2027', '03/01/2027', '3 Jan 2027'],
    ['07-08-05', '07/08/2005', '7 Aug 2005'],
    ['290228', '29/02/2028', '29 Feb 2028'],
  ]) {
    await filters.typeDigits('start_date', typed);
    await page.keyboard.press('Enter');
    await expect(chip, typed).toHaveText(`Start Date: ${day}`);
    await expect(start, typed).toHaveValue(shown);
  }

  await filters.typeDigits('start_date', '');
  await page.evaluate(() => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', '2027-01-28');
    document.activeElement.dispatchEvent(
      new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }),
    );
  });
  await expect(start).toHaveValue('28/01/2027');

  await filters.typeDigits('start_date', '25012');
  await page.keyboard.press('Enter');
  await expect(filters.root).toContainText('Type a whole day that exists.');
});

test('a shipment is entered by keyboard alone, with years of two digits', async ({ page, admin, api }) => {
  await createParties(api, 'A');
  await admin.open('transactions');
  await expect(page.getByText('No data available')).toBeVisible();
  const clicks = await countClicks(page);
  const { keyboard } = page;
  const dialog = admin.dialog('Tambah Transaksi');

  async function tabTo(target) {
    for (let presses = 0; presses < 40; presses += 1) {
      if (await target.evaluate((element) => element.contains(document.activeElement))) return;
      await keyboard.press('Tab');
    }
    throw new Error('Tab does not get there.');
  }

  await tabTo(page.getByRole('button', { name: 'Tambah', exact: true }));
  await keyboard.press('Enter');
  await expect(dialog.input('bl')).toBeFocused();
  await keyboard.type('KEYS1');
  for (const [name, typed] of Object.entries({
    shipper_id: 'kopi',
    consignee_id: 'makmur',
    consignee_address_id: 'merdeka',
    cargo_type_id: 'general',
  })) {
    await tabTo(dialog.field(name));
    await keyboard.type(typed);
    await expect(page.getByRole('option').first()).toContainText(new RegExp(`^(?!Tambah).*${typed}`, 'i'));
    await keyboard.press('Enter');
  }
  await tabTo(dialog.field('etd'));
  await keyboard.type('170826');
  await tabTo(dialog.field('eta'));
  await expect(dialog.input('etd')).toHaveValue('17/08/2026');
  await keyboard.type('310826');
  await keyboard.press('Enter');

  await expect(admin.rows()).toHaveText([/KEYS1.*17 Aug 2026.*31 Aug 2026/]);
  // Enter on the button that opens the form, and Enter in the form, each count as a click.
  expect(await clicks()).toBeLessThanOrEqual(2);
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
});
