import { addStatus, createShipment } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';

test('each card, status row and bar leads to the shipments that it counts', async ({ page, api, admin }) => {
  const thisYear = Number(new Date().toLocaleDateString('en', { year: 'numeric', timeZone: 'Asia/Jakarta' }));
  const year = thisYear - 1;
  const on = (bl, day, is_publish = 1) => createShipment(api, { bl, etd: day, eta: day, is_publish });
  await on('OTHER', `${year - 1}-12-31`);
  await on('NEW', `${year}-01-31`, 0);
  await addStatus(api, await on('SAILING', `${year}-02-01`), 'Departed', `${year}-02-01T08:00`);
  await addStatus(api, await on('DONE', `${year}-02-28`), 'Cancelled', `${year}-02-01T08:00`);

  const charts = [];
  page.on('request', (request) => request.url().includes('MonthChart') && charts.push(request.url()));
  await admin.open('transactions');
  await expect(admin.rows()).toHaveCount(4);
  expect(charts).toEqual([]);

  await page.getByRole('link', { name: 'Dashboard', exact: true }).click();
  await page.getByRole('combobox', { name: 'Year' }).click();
  await expect(page.getByRole('option')).toHaveText([0, 1, 2, 3, 4].map((back) => String(thisYear - back)));
  await page.getByRole('option', { name: String(year) }).click();

  const link = (name) => page.getByRole('main').getByRole('link', { name, exact: true });
  for (const [figure, expected] of [
    [link('Total Shippment 3'), ['DONE', 'SAILING', 'NEW']],
    [link('In Progress 2'), ['SAILING', 'NEW']],
    [link('Closed 1'), ['DONE']],
    [link('Belum Publish 1'), ['NEW']],
    [link('Departed'), ['SAILING']],
    [link('Belum ada status'), ['NEW']],
    [page.locator('.MuiBarChart-element').nth(1), ['DONE', 'SAILING']],
  ]) {
    await figure.click();
    await expect(page.getByRole('table', { name: 'Transaction' }).locator('tbody tr')).toHaveText(
      expected.map((bl) => new RegExp(bl)),
    );
    await page.goBack();
  }
  expect(charts).toHaveLength(1);
});
