import { PASSWORD } from '../server/testing/accounts';
import { createParties } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';
import { SELECT } from './support/selectors';
import { hydrated } from './support/tracking-page';

/** The three journeys of `cypress/e2e`, step for step and by the same selectors. */

function steps(page) {
  const find = (selector, text?) => page.locator(selector, { hasText: text }).first();
  return {
    click: (selector, text?) => find(selector, text).click(),
    see: (selector, text) => expect(find(selector, text)).toBeVisible(),
    fill: (name, text) => find(SELECT.input(name)).fill(text),
    async signIn(path) {
      await page.goto(`/admin/${path}`);
      await find(SELECT.username).fill('admin');
      await find(SELECT.password).fill(PASSWORD);
      await find(SELECT.submit).click();
      await expect(find(SELECT.mainMenu)).toBeVisible();
    },
    async choose(name, text) {
      await find(SELECT.input(name)).fill(text);
      await find(SELECT.option, text).click();
    },
    async typeDay(name, digits) {
      await find(SELECT.pickerStart(name)).click();
      await page.keyboard.type(digits);
    },
    async saveModal() {
      await find(`${SELECT.dialog} ${SELECT.submit}`).click();
      await expect(page.locator(SELECT.dialog)).toHaveCount(0);
    },
  };
}

test('sign in and edit a resource', async ({ page }) => {
  const user = steps(page);
  await user.signIn('master-transactions/cargo-type');
  await user.click(SELECT.labelled('Edit CT0005'));
  await user.fill('name', 'Break Bulk');
  await user.saveModal();
  await user.see(SELECT.toast, 'Data berhasil disimpan');
  await user.see(SELECT.tableRow, 'Break Bulk');
});

test('a shipment reaches the tracking page', async ({ page, api }) => {
  await createParties(api, 'Jaya');
  const user = steps(page);
  await user.signIn('transactions/transaction-create');
  await user.fill('bl', 'HLN0001');
  await user.choose('shipper_id', 'PT Kopi Nusa Jaya');
  await user.choose('consignee_id', 'Toko Makmur Jaya');
  await user.choose('consignee_address_id', 'Jl. Merdeka 1 Jaya');
  await user.choose('cargo_type_id', 'General');
  await user.typeDay('etd', '05012026');
  await user.typeDay('eta', '19012026');
  await user.click(SELECT.submit);

  await user.click(SELECT.tableCardButton, 'Tambah');
  await user.choose('shippment_status_id', 'Departed');
  await user.saveModal();
  await user.click(SELECT.labelled('Publish TRA0001'));
  await user.see(SELECT.toast, 'Data berhasil dipublish');

  await page.goto('/track-shippment');
  await page.locator(SELECT.trackingInput).fill('hln 0001');
  await user.click(SELECT.submit);
  await user.see(SELECT.trackingSummary, 'Departed');
  await user.see(SELECT.trackingInformation, '19 Jan 2026');
});

test('a contact message gets its response', async ({ page }) => {
  const user = steps(page);
  await page.goto('/contact-us');
  await hydrated(page);
  await user.fill('name', 'Toko Makmur');
  await user.fill('email', 'toko@example.com');
  await user.fill('message', 'A quote to Makassar, please.');
  await user.click(SELECT.submit);
  await user.see(SELECT.toast, 'Message sent successfully');

  await user.signIn('master-website/contact-us');
  await user.see(SELECT.labelled('1 new'), '1');
  await user.click(SELECT.labelled('Edit C0001'));
  await user.click(SELECT.choice('response'));
  await user.click(SELECT.option, 'Closed');
  await user.saveModal();
  await user.see(SELECT.tableRow, 'Closed');
  await expect(page.locator(SELECT.labelled('1 new'))).toHaveCount(0);
});
