import { formatDay } from '../contract/calendar-day';
import { addStatus, createShipment, digitsOf, inDays } from '../server/testing/shipments';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { withMailbox } from './support/mail';

test.describe('with a mail server', () => {
  const box = withMailbox();

  test('a vessel is delayed, its customers hear of it, and an overdue shipment arrives', async ({
    admin,
    api,
    page,
    tracking,
  }) => {
    const route = { origin_port_id: 16, destination_port_id: 1, publish: 1, etd: inDays(-4) };
    for (const bl of ['ONE', 'TWO', 'THREE']) {
      await createShipment(api, {
        ...route,
        bl,
        eta: inDays(10),
        vessel: 'Bahari',
        notify_emails: [`${bl}@example.com`],
      });
    }
    const overdue = await createShipment(api, { ...route, bl: 'OVERDUE', eta: inDays(-1) });
    await addStatus(api, overdue, 'Departed', `${inDays(-4)}T10:00`);

    await admin.open('transactions');
    await admin.search('bahari');
    await expect(admin.rows()).toHaveCount(3);
    await admin.action('Select all').check();
    await page.getByRole('button', { name: 'Move ETA' }).click();
    const delay = admin.dialog('Move ETA: 3 selected');
    await delay.typeDigits('eta', digitsOf(inDays(13)));
    await delay.fill({ eta_reason: 'Storm in the Java Sea' });
    await expectAccessible(page, 'moving the ETA');
    await admin.save(delay);
    await expect(admin.rows().first()).toContainText('+3');

    await expect
      .poll(() => box.mails.map(({ to }) => String(to)).sort())
      .toEqual(['one@example.com', 'three@example.com', 'two@example.com']);
    await page.goto(/http\S+detail\S+/.exec(box.mails[0].body)[0]);
    await expect(tracking.summary()).toContainText(
      `${formatDay(inDays(13))}3 days later than planned Storm in the Java Sea`,
    );
    await expect(tracking.summary()).toContainText('Tanjung Priok');
    await expectAccessible(page, 'the private link');

    await admin.open('dashboard');
    await admin.panel('Needs Attention').getByRole('link', { name: '1 Overdue' }).click();
    await expect(admin.rows()).toContainText(['OVERDUE']);
    await admin.action('Select all').check();
    await page.getByRole('button', { name: 'Add status', exact: true }).click();
    const arrival = admin.dialog('Add status: 1 selected');
    await arrival.choose('shippment_status_id', 'Arrived');
    await admin.save(arrival);
    await expect(admin.rows()).toHaveCount(0);
    expect(box.mails).toHaveLength(3);
  });
});

test("containers are pasted, a time is on its port's clocks, and the shipment is copied", async ({
  admin,
  api,
  page,
  context,
}) => {
  const shipment = await createShipment(api, { bl: 'BOXED', publish: 1 });
  await api.update('consignee', shipment.consignee_id, { phone: '0811-2345-678' });
  await admin.open(`transactions/${shipment.id}/transaction-update`);
  const form = admin.form('Transaction Update');
  await expect(admin.panel('Customer')).toContainText('E-mail is off on this server');
  await expect(form.field('vessel')).toHaveCount(0);

  await form.button('Route and Equipment').click();
  await form.input('number').evaluate((input) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text', 'CSQU3054383\t40HC\tS1\r\nMSCU1234567\t20GP\r\n');
    input.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true, cancelable: true }));
  });
  await expect(form.root.getByText('The check digit does not fit')).toHaveCount(1);
  await form.submit();
  await expect(admin.toast('Data berhasil disimpan')).toBeVisible();
  expect((await api.read(`transaction/show/${shipment.id}`)).containers).toMatchObject([
    { seal: 'S1' },
    { number: 'MSCU1234567', size_type: '20GP' },
  ]);

  const status = await admin.add('Tambah Status', admin.panel('Transaction Status'));
  await status.typeDigits('date', '19012026');
  await status.typeDigits('date_time', '1000');
  await status.choose('shippment_status_id', 'Arrived');
  await status.choose('port_id', 'Ambon');
  await admin.save(status);
  await expect(admin.panel('Status')).toContainText('19 Jan 2026, 10:00 WIT');

  await page.evaluate(() => void (window.open = (address) => void (document.body.dataset.opened = address)));
  await page.getByRole('button', { name: 'WhatsApp' }).click();
  await page.getByRole('menuitem', { name: '0811' }).click();
  expect(decodeURIComponent(await page.locator('body').getAttribute('data-opened'))).toMatch(
    /^https:\/\/wa\.me\/628112345678\?text=Shipment BOXED\nStatus: Arrived, Ambon.*detail\?key=/s,
  );
  expect(context.pages()).toHaveLength(1);

  await page.getByRole('link', { name: 'Copy', exact: true }).click();
  await expect(admin.form('Transaction Create').input('consignee_id')).toHaveValue(shipment.consignee_name);
  await expect(admin.form('Transaction Create').input('bl')).toHaveValue('');
});

test('Ctrl+K finds screens and records', async ({ admin, api, page }) => {
  for (const bl of ['NEEDLE', 'HAY'])
    await createShipment(api, { bl, containers: [{ number: `${bl}-BOX` }] });
  await admin.open('transactions');
  await admin.search('hay');
  await expect(admin.rows()).toHaveCount(1);

  async function find(text, option) {
    await page.keyboard.press('Control+k');
    await page.getByRole('combobox', { name: 'Find anything' }).fill(text);
    await expect(page.getByRole('option').first()).toContainText(option);
    await page.keyboard.press('Enter');
  }
  await find('needle-box', 'TRA0001 · NEEDLE');
  await expect(page).toHaveURL(/1\/transaction-update$/);
  await find('transactions', 'Transactions');
  await expect(admin.rows()).toHaveCount(2);
});
