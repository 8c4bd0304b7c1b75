import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createShipment } from '../server/testing/shipments';
import { ROOT } from './support/built-server';
import { expect, test } from './support/fixtures';

const BUDGET_BYTES = 430_000;

test('a first screen loads at most 430 kB of gzipped JavaScript', async ({ admin, api, page }) => {
  await createShipment(api);
  for (const [path, drawn] of [
    ['dashboard', '.MuiChartsSurface-root'],
    ['transactions', 'tbody tr'],
  ]) {
    await admin.open(path);
    await page.locator(drawn).first().waitFor();
    const loaded = await page.evaluate(() =>
      performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
    );
    const sizes = loaded
      .filter((name) => name.endsWith('.js'))
      .map((name) => readFileSync(join(ROOT, 'dist/client', `${name}.gz`)).length);
    expect(
      sizes.reduce((sum, size) => sum + size),
      path,
    ).toBeLessThan(BUDGET_BYTES);
  }
});

test('a list makes one request, keeps its rows while the next page loads, and edits without asking', async ({
  admin,
  api,
  page,
}) => {
  await createShipment(api);
  await admin.open('master-transactions/port');
  await expect(admin.rows()).toHaveCount(10);
  const [first, calls] = [await admin.rows().first().textContent(), []];
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/api/**', async (route) => {
    calls.push(new URL(route.request().url()).pathname);
    await held;
    await route.continue();
  });

  await admin.action('Next page').click();
  await expect(page.getByRole('table', { name: 'Port' })).toHaveAttribute('aria-busy', 'true');
  await expect(admin.rows().first()).toHaveText(first);
  release();
  await expect(admin.rows().first()).not.toHaveText(first);
  await expect((await admin.edit('PR0020', 'Edit Port')).input('name')).toHaveValue('Ho Chi Minh City');
  expect(calls).toEqual(['/api/port/datatables']);
});

test('a screen that is opened for the first time is not held back', async ({ admin, page }) => {
  await page.clock.install();
  await admin.open('master-transactions/port');
  await expect(admin.rows()).toHaveCount(10);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('link', { name: 'Cargo Type' }).click();
  // The page's clock moves by a millisecond a try, and so never gets to the 300 for which React would wait.
  await expect(async () => {
    await page.clock.runFor(1);
    expect(await page.getByRole('heading', { level: 1 }).allTextContents()).toEqual(['Cargo Type']);
  }).toPass({ intervals: [100], timeout: 10_000 });
});
