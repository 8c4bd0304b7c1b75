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

async function take(name) {
  await page.waitForLoadState('networkidle');
  await page.locator('.notistack-MuiContent').waitFor({ state: 'hidden' });
  await page.waitForTimeout(1_000);
  await sharp(await page.screenshot())
    .webp({ quality: 85 })
    .toFile(join(folder, `${name}.webp`));
}

try {
  await page.goto('/admin/login');
  await page.locator('[name=username]').fill('admin');
  await page.locator('[name=password]').fill(server.password);
  await page.keyboard.press('Enter');
  await page.locator('.MuiChartsSurface-root').first().waitFor();
  await take('dashboard');

  await page.goto('/admin/transactions');
  await page.getByRole('searchbox').fill('Bahari');
  await page.keyboard.press('Enter');
  await page.waitForTimeout(1_000);
  for (const row of [0, 1, 2]) await page.locator('tbody').getByRole('checkbox').nth(row).check();
  await take('transactions');

  await page.getByRole('searchbox').fill(server.exampleNumber);
  await page.keyboard.press('Enter');
  await page.locator('tbody tr', { hasText: server.exampleNumber }).getByRole('link').click();
  await page.locator('[name=remark]').fill('Keep dry. Call before delivery.');
  await page.getByRole('button', { name: 'Save' }).click();
  await page.locator('.notistack-MuiContent').waitFor();
  await page.evaluate(() => scrollTo(0, 0));
  await take('shipment');

  await page.goto('/admin/audit');
  await take('history');
  await page.goto(`/track-shippment/detail?id=${server.exampleNumber}`);
  await take('tracking');
} finally {
  await browser.close();
  await server.stop();
}
