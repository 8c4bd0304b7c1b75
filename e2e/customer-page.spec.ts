import { createCustomer } from '../server/testing/customers';
import { unzip } from '../server/testing/files';
import { addStatus, inDays } from '../server/testing/shipments';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { hydrated } from './support/tracking-page';

test.use({ viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });

const cardsOf = (page) => page.getByRole('main').getByRole('heading', { level: 3 });

test('a customer finds a shipment by its PO, gets its document and the workbook, and loses them when staff say so', async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('404');
  const customer = await createCustomer(api, { language: 'id' });
  const other = await createCustomer(api);
  await other.ship('FOREIGN-1', { references: [{ kind: 'po', number: 'PO-4500-9' }] });
  const upload = async (name) => (await api.upload('transaction', name, `Isi ${name}`)).file_name;
  const shipment = await customer.ship('MINE-1', {
    references: [
      { kind: 'po', number: 'PO-4500-1' },
      { kind: 'job', number: 'SECRET-JOB' },
    ],
    documents: [
      { kind: 'Invoice', file: await upload('faktur.txt'), shared: 1 },
      { kind: 'Costs', file: await upload('SECRET.txt') },
    ],
    origin_port_id: (await api.named('port', 'Ningbo')).id,
    destination_port_id: (await api.named('port', 'Surabaya')).id,
    internal_note: 'SECRET note',
  });
  await addStatus(api, shipment, 'Departed', `${inDays(-2)}T10:00`);
  const [moved, unpublished] = [await customer.ship('MINE-2'), await customer.ship('MINE-3')];

  const response = await page.goto(await customer.link());
  expect(await response.text()).not.toMatch(/SECRET|FOREIGN/);
  expect(response.headers()['cache-control']).toBe('no-store');
  await expect(page.locator('html')).toHaveAttribute('lang', 'id');
  await expect(cardsOf(page)).toHaveText(['MINE-1', 'MINE-2', 'MINE-3']);
  await hydrated(page);
  await expectAccessible(page);
  await expectNoSidewaysScroll(page, [320, 360]);

  await page.getByRole('searchbox').fill('po 4500');
  await page.getByRole('button', { name: 'Cari' }).tap();
  await expect(cardsOf(page)).toHaveText(['MINE-1']);
  const workbook = await admin.download(() =>
    page.getByRole('link', { name: 'Unduh semua sebagai Excel' }).tap(),
  );
  const sheet = String((await unzip(workbook.bytes))['xl/worksheets/sheet1.xml']);
  expect(sheet.match(/MINE-\d|PO-4500-\d|Berangkat|SECRET|FOREIGN/g)).toEqual([
    'MINE-1',
    'PO-4500-1',
    'Berangkat',
    'MINE-2',
    'MINE-3',
  ]);

  await page.getByRole('link', { name: 'MINE-1' }).tap();
  await expect(page.getByRole('region', { name: 'Ringkasan' })).toContainText('Berangkat');
  await expect(page.getByRole('img', { name: 'Peta rute dari Ningbo ke Surabaya' })).toHaveJSProperty(
    'naturalWidth',
    480,
  );
  await expect(page.getByRole('region', { name: 'Tahap berikutnya' }).getByRole('listitem')).toHaveText([
    'Tiba',
    'Diterima',
  ]);
  const document = await admin.download(() => page.getByRole('link', { name: 'faktur.txt' }).tap());
  expect(String(document.bytes)).toBe('Isi faktur.txt');
  expect(await page.content()).not.toMatch(/SECRET|FOREIGN/);
  await expectNoSidewaysScroll(page, [320, 360]);
  const trackingPage = page.url();

  await api.update('transaction', moved.id, {
    consignee: other.consignee,
    consignee_address: other.consignee_address,
  });
  await api.update('transaction', unpublished.id, { publish: 0 });
  await page.getByRole('link', { name: 'Semua kiriman Anda' }).tap();
  await page.getByRole('link', { name: 'Hapus pencarian' }).tap();
  await expect(page.getByText('Hasil untuk')).toHaveCount(0);
  await expect(cardsOf(page)).toHaveText(['MINE-1']);
  await page.getByRole('link', { name: 'English' }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Your shipments');
  await expect(page.getByRole('main')).toContainText('Departed');

  await customer.link('revoke_customer_link');
  await page.getByRole('link', { name: 'Closed' }).tap();
  await expect(page.getByText('This link no longer works')).toBeVisible();
  await expect(page.locator('body')).not.toContainText(customer.name);
  expect((await page.goto(trackingPage)).status()).toBe(404);
  await expect(page.getByText('Tautan ini tidak berlaku lagi')).toBeVisible();
});

test('a customer comes back to its place in a long list, and goes on in its language', async ({
  page,
  api,
  provoked,
}) => {
  provoked('404', '400');
  const customer = await createCustomer(api, { language: 'id' });
  for (let count = 1; count <= 15; count++) await customer.ship(`BOX-${count}`);
  await page.goto(await customer.link());
  await hydrated(page);
  const card = page.getByRole('link', { name: 'BOX-14' });
  await card.tap();
  await page.getByRole('link', { name: 'Semua kiriman Anda' }).tap();
  await expect(card).toBeInViewport();

  await card.tap();
  await expect(page.getByRole('region', { name: 'Ringkasan' })).toBeVisible();
  await page.getByRole('link', { name: 'English' }).tap();
  await page.getByRole('link', { name: 'All your shipments' }).tap();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText(/^Your shipments/i);
  await page.getByRole('link', { name: 'Bahasa Indonesia' }).tap();

  await page.getByRole('banner').getByRole('link', { name: 'Minta penawaran' }).tap();
  for (const [name, value] of Object.entries({ Nama: 'Ani', Email: 'ani@example.com', Muatan: 'Kopi' }))
    await page.getByRole('textbox', { name }).fill(value);
  await page.getByRole('button', { name: 'Kirim pesan' }).tap();
  await expect(page.getByText('Pesan berhasil dikirim')).toBeVisible();
  expect(await api.read('message')).toMatchObject([{ cargo: 'Kopi', message: 'Mohon kirimkan penawaran.' }]);

  expect((await page.goto('/my-shipments?lang=id')).status()).toBe(404);
  await expect(page.getByText('Tautan ini tidak berlaku lagi')).toBeVisible();
});

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('the list is paged, searched and translated', async ({ page, api }) => {
    const customer = await createCustomer(api);
    for (let count = 1; count <= 21; count++) await customer.ship(`BOX-${count}`);
    await page.goto(await customer.link());
    await expect(cardsOf(page)).toHaveCount(20);
    await page.getByRole('link', { name: 'Next' }).click();
    await page.getByRole('link', { name: 'Bahasa Indonesia' }).click();
    await expect(cardsOf(page)).toHaveText(['BOX-21']);
    await page.getByRole('searchbox').fill('box 7');
    await page.getByRole('button', { name: 'Cari' }).click();
    await expect(cardsOf(page)).toHaveText(['BOX-7']);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kiriman Anda');
  });
});

test('without a map the drawing fits the method, and a late arrival gives its day in the summary and the history', async ({
  page,
  api,
}) => {
  const customer = await createCustomer(api);
  for (const [method, drawing] of [
    ['Air', 'flight'],
    ['Land', 'road'],
    ['Sea LCL', 'voyage'],
  ]) {
    const shippment_method = (await api.named('shippment_method', method)).id;
    await page.goto((await customer.ship(method, { shippment_method })).share_url);
    await expect(page.getByRole('figure', { name: 'Find The Fast Ways' }).locator('img')).toHaveAttribute(
      'src',
      new RegExp(drawing),
    );
  }

  const shipment = await customer.ship('LATE-1', { etd: '2026-01-05', eta: '2026-01-19' });
  await api.update('transaction', shipment.id, { eta: '2026-01-22', eta_reason: 'Storm' });
  await page.goto(shipment.share_url);
  expect((await page.getByRole('main').innerText()).match(/22 Jan 2026/g)).toHaveLength(2);
  await addStatus(api, shipment, 'Arrived', '2026-01-23T10:00');
  await page.reload();
  expect((await page.getByRole('main').innerText()).match(/23 Jan 2026/g)).toHaveLength(2);
});
