import { addStatus, createShipment } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';

test('an empty search asks for a number and goes nowhere', async ({ page, tracking }) => {
  await tracking.search('   ');
  await expect(tracking.toast('Masukan Invoice atau BL Number')).toBeVisible();
  await expect(page).toHaveURL('/track-shippment');
});

test('half a number, and an unpublished shipment, are not found', async ({
  page,
  api,
  tracking,
  provoked,
}) => {
  provoked('404');
  await createShipment(api, { bl: 'MAEU203176301', is_publish: 1 });
  await createShipment(api, { bl: 'HIDDEN1' });
  for (const number of ['MAEU2031', 'HIDDEN1']) {
    await tracking.search(number);
    await expect(page.getByText('Shipping Not Found')).toBeVisible();
    await expect(page.getByText('Find The Fast Ways')).toHaveCount(0);
  }
});

test('an invoice on several shipments lets the visitor choose', async ({ page, api, tracking }) => {
  const invoices = ['SPLIT #1 & 2'];
  await addStatus(
    api,
    await createShipment(api, { bl: 'EARLIER', etd: '2026-01-01', invoices, is_publish: 1 }),
    'Arrived',
    '2026-01-19T08:00',
  );
  await createShipment(api, { bl: 'LATER', invoices, is_publish: 1 });

  await tracking.search(invoices[0]);
  await expect(tracking.line('B/L Number')).toHaveText('LATER');
  await expect(page.getByText('Belum ada status')).toBeVisible();
  await page.getByRole('link', { name: 'EARLIER' }).click();
  await expect(tracking.summary()).toHaveText(/Arrived\s*08:00 WIB\s*Arrived\s*19 Jan 2026$/);
  await expect(tracking.summary()).not.toContainText('Estimated');
  await createShipment(api, { bl: 'LATEST', etd: '2026-01-09', invoices, is_publish: 1 });
  await page.reload();
  await expect(tracking.line('B/L Number')).toHaveText('EARLIER');
  await page.goto(`/track-shippment/detail?id=${encodeURIComponent(invoices[0])}&match=1`);
  await expect(tracking.line('B/L Number')).toHaveText('LATER');
  await expect(page.locator('main [aria-current]:not([lang])')).toContainText('LATER');
});

test('a loose match says which number it found, takes the focus, and its toast leaves the menu clear', async ({
  page,
  api,
  tracking,
}) => {
  await createShipment(api, { bl: 'MAEU777001', is_publish: 1 });
  await tracking.search('777 001');
  const result = page.getByRole('region', { name: 'Tracking result' });
  await expect(result).toContainText(
    'You asked for 777 001. This is the shipment with the number MAEU777001.',
  );
  await expect(result).toBeFocused();

  const header = await page.getByRole('banner').boundingBox();
  await expect
    .poll(async () => (await tracking.toast('ditemukan').boundingBox()).y)
    .toBeGreaterThanOrEqual(header.height);
  await tracking.search('maeu777001');
  await expect(tracking.line('B/L Number')).toHaveText('MAEU777001');
  await expect(result).not.toContainText('You asked for');
});

test('while it loads there are placeholders, and a failure returns to the search with the number', async ({
  page,
  tracking,
  provoked,
}) => {
  provoked('500');
  const held = page.waitForRequest('**/api/public/tracking*');
  let fail;
  await page.route(
    '**/api/public/tracking*',
    (route) =>
      (fail = () => route.fulfill({ status: 500, json: { message: 'Down for a minute', data: null } })),
  );
  await tracking.search('ABC1');
  await held;
  await expect(page.getByRole('region', { name: 'Shipping Information' }).locator('.skeleton')).toHaveCount(
    10,
  );
  await expect(page.getByRole('region', { name: 'Shipping Status' }).locator('.skeleton')).toHaveCount(4);

  await fail();
  await expect(tracking.toast('Down for a minute')).toBeVisible();
  await expect(page).toHaveURL('/track-shippment');
  await expect(tracking.input()).toHaveValue('ABC1');
});

test("staff's text stays text, a long one fits a phone, and none of the admin's code is loaded", async ({
  page,
  api,
  tracking,
}) => {
  const remark = `</script><img src=x onerror=alert(1)> ${'W'.repeat(200)}`;
  await addStatus(
    api,
    await createShipment(api, { bl: 'TEXT1', remark, is_publish: 1 }),
    'Departed',
    '2026-01-05T08:00',
    { remark },
  );
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.setViewportSize({ width: 360, height: 740 });

  await tracking.search('TEXT1');
  await expect(tracking.line('Remark')).toHaveText(remark);
  await expect(tracking.statuses()).toContainText([remark]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  expect(scripts.filter((url) => url.includes('Admin'))).toEqual([]);
});

test('the right spelling redirects, and an unknown address is the not-found page', async ({
  page,
  provoked,
}) => {
  provoked('404');
  await page.goto('/track-shipment');
  await expect(page).toHaveURL('/track-shippment');
  const old = await page.request.get('/track-shipment/detail?id=A%2F1', { maxRedirects: 0 });
  expect(old.headers().location).toBe('/track-shippment/detail?id=A%2F1');
  for (const path of ['/nowhere', '/admin/nowhere', '/100%', '/admin/100%']) {
    await page.goto(path);
    await expect(page.getByRole('heading')).toHaveText('404 | Page Not Found');
  }
});
