import { mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import sharp from 'sharp';
import { ensureBrowser } from './browser.js';
import { build, install } from './prepare.js';
import { ROOT } from './run.js';
import { startServer } from './scratch-server.js';

/** Retakes the pictures in the docs, from the sample company. */
install();
build();
const server = await startServer({ shipments: 2_000 });
const browser = await chromium.launch({ executablePath: await ensureBrowser() });
const page = await browser.newPage({
  viewport: { width: 1440, height: 900 },
  baseURL: server.address,
  reducedMotion: 'reduce',
});
const folder = join(ROOT, 'docs/images');
mkdirSync(folder, { recursive: true });

async function capture(page) {
  await page.waitForLoadState('networkidle');
  await page.locator('.notistack-MuiContent').waitFor({ state: 'hidden' });
  await page.waitForTimeout(1_000);
  return page.screenshot();
}

const store = (name, picture) => picture.webp({ quality: 85 }).toFile(join(folder, `${name}.webp`));
const take = async (name) => store(name, sharp(await capture(page)));

const PHONE = { width: 375, height: 812 };

const openPhone = async () =>
  browser.newPage({
    viewport: PHONE,
    baseURL: server.address,
    hasTouch: true,
    storageState: await page.context().storageState(),
  });

function storeSideBySide(name, pictures) {
  const [{ width, height }, gap] = [PHONE, 32];
  const create = { width: 2 * width + 3 * gap, height: height + 2 * gap, channels: 3, background: '#c9d5e8' };
  const screens = pictures.map((input, at) => ({ input, left: gap + at * (width + gap), top: gap }));
  return store(name, sharp({ create }).composite(screens));
}

/** A customer's page in Indonesian, and one of its shipments. */
async function takeCustomer() {
  await page.goto('/admin/master-transactions/consignee');
  await page.getByRole('button', { name: 'Customer’s page CS0010' }).click();
  const link = await page.getByRole('link', { name: 'Open', exact: true }).getAttribute('href');
  const phone = await openPhone();
  await phone.goto(`${link}&lang=id`);
  const list = await capture(phone);
  await phone.locator('h3 a').first().tap();
  await phone
    .getByRole('region', { name: 'Ringkasan' })
    .evaluate((card) => scrollBy(0, card.getBoundingClientRect().top - 16));
  await storeSideBySide('customer', [list, await capture(phone)]);
}

/** A card of the list, and the form of its delivery, side by side. */
async function takePhone() {
  const phone = await openPhone();
  await phone.goto('/admin/transactions');
  await phone.getByRole('tab', { name: 'Arriving this week' }).tap();
  const list = await capture(phone);
  await phone.getByRole('button', { name: 'Add status to' }).first().tap();
  await phone.getByRole('button', { name: 'Delivered' }).tap();
  await storeSideBySide('phone', [list, await capture(phone)]);
}

try {
  await page.goto('/admin/login');
  await page.locator('[name=username]').fill('admin');
  await page.locator('[name=password]').fill(server.password);
  await page.keyboard.press('Enter');
  await page.locator('.MuiChartsSurface-root').first().waitFor();
  await take('dashboard');

  await page.goto('/admin/transactions');
  await page.getByRole('tab', { name: 'Open' }).click();
  await take('transactions');
  await takePhone();

  await page.getByRole('searchbox').fill(server.exampleNumber);
  await page.keyboard.press('Enter');
  await page
    .locator('tbody tr', { hasText: server.exampleNumber })
    .getByRole('link', { name: 'Edit' })
    .click();
  await page.locator('[name=remark]').fill('Keep dry. Call before delivery.');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.locator('.notistack-MuiContent').waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await take('shipment');

  await page.goto('/admin/audit');
  await take('history');

  await page.goto('/admin/company-settings');
  await take('settings');

  await page.goto('/admin/master-users/role/2/permission');
  await take('role');
  await takeCustomer();
  await page.goto(`/track-shippment/detail?id=${server.exampleNumber}`);
  await take('tracking');
} finally {
  await browser.close();
  await server.stop();
}
