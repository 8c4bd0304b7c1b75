import { LIMITS } from '../contract/limits';
import { picture } from '../server/testing/files';
import { addStatus, createParties, createShipment } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';

const UPDATE_PAGE = 'transactions/1/transaction-update';

test('a refused form keeps what was typed, with each error under its input', async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('422', 'ERR_INTERNET_DISCONNECTED');
  await createParties(api, 'A');
  await admin.open('transactions');
  const form = await admin.add('Tambah Transaksi');
  await form.fill({ bl: 'KEEP1' });
  await form.choose('shipper_id', 'PT Kopi');
  await form.typeDigits('etd', '30022026');
  await form.typeDigits('eta', '05032026');
  await form.button('Tambah').click();
  await form.input('invoice').nth(1).fill('x'.repeat(256));
  await form.submit();

  await expect(form.field('etd')).toContainText('ETD must be a day that exists');
  await expect(form.field('consignee_id')).toContainText('Consignee is required.');
  await expect(form.input('consignee_id')).toBeFocused();
  await expect(form.input('invoice').nth(1)).toHaveAccessibleDescription(/the limit is 255/);
  await expect(form.input('etd')).toHaveValue('30/02/2026');

  await form.choose('consignee_id', 'Toko');
  await form.choose('consignee_address_id', 'Jl.');
  await form.choose('cargo_type_id', 'Bulk');
  await form.typeDigits('etd', '28');
  await form.input('invoice').nth(1).fill('INV-2');
  await page.context().setOffline(true);
  await form.submit();
  await expect(form.root.getByRole('alert')).toContainText('The server cannot be reached');

  await page.context().setOffline(false);
  await admin.save(form);
  expect(await api.read('transaction')).toMatchObject([
    { bl: 'KEEP1', etd: '2026-02-28', invoices: [{ invoice: 'INV-2' }] },
  ]);
});

test('the second of two people is told who changed the shipment, and can reapply or reload', async ({
  server,
  api,
  admin,
  provoked,
}) => {
  provoked('409');
  await createShipment(api, { bl: 'FIRST', invoices: ['A'] });
  const colleague = await server.staff(['update transaction'], 'Morning Desk');
  await admin.open(UPDATE_PAGE);
  const form = admin.form('Transaction Update');

  await form.fill({ remark: 'Mine', invoice: 'A2' });
  await colleague.update('transaction', 1, { bl: 'THEIRS', invoices: ['A', 'B'] });
  await form.submit();
  await expect(form.root.getByRole('alert')).toContainText('Morning Desk changed this record');
  await expect(form.input('remark')).toHaveValue('Mine');
  await form.button('Reapply my changes').click();
  await expect(admin.toast('Data berhasil disimpan')).toBeVisible();
  expect(await api.read('transaction/show/1')).toMatchObject({
    bl: 'THEIRS',
    invoices: [{ invoice: 'B' }, { invoice: 'A2' }],
    remark: 'Mine',
  });

  await form.fill({ remark: 'Second thoughts' });
  await colleague.update('transaction', 1, { remark: 'Theirs' });
  await form.submit();
  await form.button('Load their version').click();
  await expect(form.input('remark')).toHaveValue('Theirs');
});

test('publishing and changing statuses beside the open form neither resets it nor conflicts with it', async ({
  api,
  admin,
}) => {
  const shipment = await createShipment(api);
  await addStatus(api, shipment, 'Departed', '2026-01-05T08:00');
  await addStatus(api, shipment, 'Arrived', '2026-01-19T08:00');
  await admin.open(UPDATE_PAGE);
  const form = admin.form('Transaction Update');
  await form.fill({ remark: 'Half typed' });

  await admin.action('Publish TRA0001').click();
  await expect(admin.toast('Data berhasil dipublish')).toBeVisible();
  await admin.delete('TS0002');
  await expect(admin.panel('Status').getByRole('listitem')).toContainText([/Departed.*Current/]);
  await form.submit();
  await expect(admin.toast('Data berhasil disimpan')).toBeVisible();
  expect(await api.read('transaction/show/1')).toMatchObject({ remark: 'Half typed', is_publish: 1 });
});

test('a new consignee clears the address, a repeated number warns, and leaving asks first', async ({
  page,
  api,
  admin,
}) => {
  const shipment = await createShipment(api, { bl: 'MINE1' });
  const other = await createShipment(api, { bl: 'TWICE1', invoices: ['INV-9'] });
  await api.update('consignee_address', shipment.consignee_address_id, { status: 0 });
  await admin.open(UPDATE_PAGE);
  const form = admin.form('Transaction Update');
  await expect(form.input('consignee_address_id')).toHaveValue(shipment.consignee_address_name);

  await form.choose('consignee_id', other.consignee_name);
  await expect(form.input('consignee_address_id')).toHaveValue('');
  await form.fill({ bl: 'twice1', invoice: 'INV-9' });
  await expect(form.field('bl')).toContainText('Also on TRA0002');
  await expect(form.field('invoices')).toContainText('Also on TRA0002');

  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link').click();
  await admin.answer('Keep editing');
  await expect(form.input('bl')).toHaveValue('twice1');
  await form.root.getByRole('link', { name: 'Cancel' }).click();
  await expect(admin.rows()).toHaveCount(2);
});

test('the keyboard does it all: the first field has focus, Enter saves, and Escape asks if something was typed', async ({
  page,
  admin,
}) => {
  await admin.open('master-transactions/shipper');
  const form = await admin.add('Tambah Shipper');
  await expect(form.input('name')).toBeFocused();
  await page.keyboard.type('PT Rotan');
  await page.keyboard.press('Escape');
  await admin.answer('Keep editing');
  await form.input('name').press('Enter');
  await expect(admin.toast('Berhasil menambahkan data')).toBeVisible();
  await expect(admin.rows()).toContainText([/SP0001.*PT Rotan.*Administrator/]);

  await admin.edit('SP0001', 'Edit Shipper');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});

test('text left in a select chooses its record or is reported, and Back asks before it closes a modal', async ({
  page,
  api,
  admin,
}) => {
  await createShipment(api);
  await admin.open('transactions?page=1&perPage=20');
  await admin.action('Edit TRA0001').click();
  const form = await admin.add('Tambah Status', admin.panel('Transaction Status'));

  await form.input('port_id').fill('yokoh');
  await page.keyboard.press('Tab');
  await expect(form.input('port_id')).toHaveValue('Yokohama');
  await form.input('shippment_status_id').fill('Customs');
  await page.keyboard.press('Tab');
  await expect(admin.toast('"Customs" was not taken for Shippment Status')).toBeVisible();

  await page.evaluate(() => history.back());
  await admin.answer('Keep editing');
  await expect(form.input('port_id')).toHaveValue('Yokohama');
  await form.button('Cancel').click();
  await page.getByRole('link', { name: 'Cancel' }).click();
  await expect(page).toHaveURL('/admin/transactions/?page=1&perPage=20');
});

test('Tab takes the option that the arrows moved to, and Ctrl+Enter saves from a text area', async ({
  page,
  api,
  admin,
}) => {
  const { id } = await createShipment(api);
  await admin.open(`transactions/${id}/transaction-update`);
  const form = await admin.add('Tambah Status', admin.panel('Transaction Status'));

  await form.input('shippment_status_id').fill('Customs');
  await expect(page.getByRole('option').first()).toContainText('Customs');
  const second = (await page.getByRole('option').nth(1).textContent()).trim();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Tab');
  await expect(form.input('shippment_status_id')).toHaveValue(second);
  await expect(form.input('shippment_status_id')).not.toBeFocused();
  await expect(admin.toast('was not taken')).toHaveCount(0);

  await form.input('remark').first().fill('Red lane');
  await page.keyboard.press('Control+Enter');
  await expect(admin.rows()).toContainText([new RegExp(`${second}.*Red lane`)]);
});

test('a text area opens with the caret after its text', async ({ page, api, admin }) => {
  await admin.open('master-website/setting');
  await admin.search('home_headline');
  await expect(admin.rows()).toHaveCount(1);
  await admin.rows().getByRole('button', { name: /^Edit/ }).click();
  await page.getByRole('dialog').getByLabel('Nilai').focus();
  await page.keyboard.type('!');
  await page.keyboard.press('Control+Enter');
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await api.read('setting', { search: 'home_headline' })).toMatchObject([
    { value: 'Your cargo, on course from door to door!' },
  ]);
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 375, height: 700 }, hasTouch: true, isMobile: true });

  test('a status takes a photo from the camera, refuses an oversized file, and retries a failed upload', async ({
    page,
    api,
    admin,
    provoked,
  }) => {
    provoked('ERR_INTERNET_DISCONNECTED');
    await createShipment(api);
    await admin.open(UPDATE_PAGE);
    const form = await admin.add('Tambah Status', admin.panel('Transaction Status'));
    await form.choose('shippment_status_id', 'Arrived');
    await form.typeDigits('date', '01012150');
    await expect(form.field('date')).toContainText('This time has not come yet.');

    // The file is made in the page, since passing 25 MiB into it takes many seconds.
    await form.input('file').evaluate((input, size) => {
      const chosen = new DataTransfer();
      chosen.items.add(new File([new Uint8Array(size)], 'film.mp4', { type: 'video/mp4' }));
      input.files = chosen.files;
      input.dispatchEvent(new Event('change', { bubbles: true }));
    }, LIMITS.evidenceBytes + 1);
    await expect(form.field('evidences')).toContainText('"film.mp4" is larger than the limit of 25 MiB.');

    await page.context().setOffline(true);
    const [camera] = await Promise.all([page.waitForEvent('filechooser'), form.button('Take photo').tap()]);
    expect(await camera.element().getAttribute('capture')).toBe('environment');
    await camera.setFiles({
      name: 'image.jpg',
      mimeType: 'image/jpeg',
      buffer: await picture().jpeg().toBuffer(),
    });
    await expect(form.field('evidences')).toContainText('The server cannot be reached');
    await page.context().setOffline(false);
    await expect(form.button('Simpan')).toBeDisabled();

    let release;
    await page.route('**/upload/', (route) => (release = () => route.continue()));
    await form.button('Try again').tap();
    await expect(form.root.getByRole('progressbar', { name: 'Uploading image.jpg' })).toBeVisible();
    await expect(form.button('Simpan')).toBeDisabled();
    await expect.poll(() => release).toBeDefined();
    await release();
    await expect(admin.toast('Berhasil menambahkan evidence')).toBeVisible();
    await form.submit();
    await admin.answer('Ya, Simpan');

    await admin.action('Preview image.jpg').tap();
    await expect(page.getByRole('img', { name: 'image.jpg' })).toBeVisible();
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });
});
