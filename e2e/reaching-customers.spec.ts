import { createCustomer } from '../server/testing/customers';
import { addStatus, digitsOf, inDays } from '../server/testing/shipments';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { catchPopups, print, whatsAppText } from './support/outgoing';
import { changeSettings } from './support/site-content';
import { hydrated } from './support/tracking-page';

async function chatOf(link) {
  const { pathname, searchParams } = new URL(await link.getAttribute('href'));
  return `${pathname} ${searchParams.get('text')}`;
}

test("staff send a customer's link from its record, and revoke it", async ({ page, api, admin, request }) => {
  const customer = await createCustomer(api, { name: 'Toko Jaya', language: 'id', phone: '0812-0000-1111' });
  await admin.open('master-transactions/consignee');
  await admin.action('Customer’s page CS0001').click();
  const dialog = admin.dialog('Customer’s page: Toko Jaya');
  const chat = dialog.root.getByRole('link', { name: 'WhatsApp' });
  expect(await chatOf(chat)).toMatch(/^\/6281200001111 Semua kiriman Toko Jaya/);
  const link = await customer.link();
  expect(await chatOf(chat)).toContain(link);
  await expectAccessible(page);

  await dialog.button('Revoke').click();
  await admin.answer('Revoke');
  await expect(admin.toast('Data berhasil disimpan')).toBeVisible();
  expect((await request.get(link)).status()).toBe(404);
  await admin.open('master-transactions/consignee/1/consignee-detail');
  await page.getByRole('button', { name: 'Customer’s page' }).click();
  await expect(dialog.root).toContainText(await customer.link());
});

test('a merge says that a link ends, and keeps it only on request', async ({ page, api, admin, request }) => {
  const [kept, duplicate] = [await createCustomer(api), await createCustomer(api)];
  await duplicate.ship('MERGED-1');
  const link = await kept.link();
  await admin.open('master-transactions/consignee');
  await expect(admin.rows()).toHaveCount(2);
  await page.getByRole('checkbox').first().check();
  await page.getByRole('button', { name: 'Merge' }).click();
  const dialog = admin.dialog('Merge Consignee');
  await expect(dialog.root.getByRole('alert')).toContainText('stops working');
  await dialog.root.getByLabel('Keep the customer’s link working').check();
  await expect(dialog.root.getByRole('alert')).toContainText('then sees the shipments of the others');
  await dialog.button('Merge').click();
  await expect(dialog.root).toHaveCount(0);
  expect(await (await request.get(link)).text()).toContain('MERGED-1');
});

test('after a bulk change, the WhatsApp messages are a list to go through', async ({
  page,
  context,
  api,
  admin,
}) => {
  await context.route('https://wa.me/**', (route) => route.fulfill({ body: '' }));
  const customer = await createCustomer(api, { name: 'Toko Jaya', language: 'id', phone: '0812-0000-1111' });
  for (const bl of ['A-1', 'A-2']) await customer.ship(bl);
  await (await createCustomer(api)).ship('B-1');
  await admin.open('transactions');
  await expect(admin.rows()).toHaveCount(3);
  await page.getByRole('checkbox').first().check();
  await page.getByRole('button', { name: 'Move ETA' }).click();
  const form = admin.dialog('Move ETA: 3 selected');
  await form.typeDigits('eta', digitsOf(inDays(13)));
  await admin.save(form);

  const list = admin.dialog('Tell customers by WhatsApp').root;
  await expect(list.getByRole('listitem')).toHaveText([
    /^Toko Jaya.*Kiriman A-\d.*3 hari lebih lambat.*Kiriman A-\d/s,
    /No phone number.*Shipment B-1/s,
  ]);
  const chat = list.getByRole('link').first();
  expect(await chatOf(chat)).toMatch(/^\/6281200001111 Kiriman A-\d\n.*&lang=id$/s);
  await expectAccessible(page);
  await chat.click();
  await expect(list).toContainText('Opened: 1 of 2');
});

test("the company's language applies to the site, a WhatsApp text and a print", async ({
  page,
  api,
  admin,
}) => {
  await changeSettings(api, { customer_language: 'id' });
  const shipment = await (await createCustomer(api)).ship('ID-1');
  await addStatus(api, shipment, 'Departed', '2026-05-05T10:00');
  await page.goto('/track-shippment');
  await hydrated(page);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Lacak Kiriman Anda');
  await page.getByRole('link', { name: 'English' }).click();
  await page.getByPlaceholder('Invoice or BL Number').fill('ID-1');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('region', { name: 'Summary' })).toContainText('Departed');

  await catchPopups(page);
  await admin.open(`transactions/${shipment.id}/transaction-update`);
  expect(await whatsAppText(page)).toMatch(/^Kiriman ID-1\nStatus: Berangkat \(5 Mei 2026/);
  await expect((await print(page)).locator('body')).toContainText(
    /Dicetak.*Nomor B\/L.*Berangkat.*5 Mei 2026/s,
  );
});

test('a visitor asks for a quote from a phone, and staff reply by WhatsApp', async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('422');
  await changeSettings(api, { whatsapp: '0811 000 000' });
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/contact-us');
  await expect(page.getByRole('link', { name: /WhatsApp/ })).toBeInViewport({ ratio: 1 });
  await page.goto('/our-service');
  await hydrated(page);
  await page.getByRole('banner').getByRole('link', { name: 'Ask for a quote' }).click();
  await expect(page.getByLabel('Name')).toBeInViewport();

  const typed = {
    Name: 'Ani',
    Email: 'ani@example.com',
    Message: 'Berapa?',
    'Phone or WhatsApp': 'nanti',
    Cargo: 'Kopi',
    Origin: 'Medan',
    Destination: 'Osaka',
  };
  for (const [name, value] of Object.entries(typed)) await page.getByRole('textbox', { name }).fill(value);
  await page.getByRole('button', { name: 'Send message' }).click();
  await expect(page.getByLabel('Phone or WhatsApp')).toHaveAttribute('aria-invalid', 'true');
  await page.getByLabel('Phone or WhatsApp').fill('(+62) 812-0000-1111');
  await page.getByRole('button', { name: 'Send message' }).click();
  await expect(page.getByText('Message sent successfully')).toBeVisible();

  await catchPopups(page);
  await admin.open('master-website/contact-us');
  const dialog = await admin.edit('C0001', 'Edit Response');
  await expect(dialog.input('destination')).toHaveValue('Osaka');
  await dialog.button('Reply by WhatsApp').click();
  expect(decodeURIComponent(await page.locator('body').getAttribute('data-opened'))).toBe(
    'https://wa.me/6281200001111?text=Hello Ani, this is Haluan Logistik. Thank you for your enquiry (Kopi, Medan → Osaka).',
  );
});
