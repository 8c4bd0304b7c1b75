import { createParties } from '../server/testing/shipments';
import { countClicks } from './support/clicks';
import { expect, test } from './support/fixtures';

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
