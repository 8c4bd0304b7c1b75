import { execFile } from 'node:child_process';
import { join } from 'node:path';
import { promisify } from 'node:util';
import staticFiles from '@fastify/static';
import fastify from 'fastify';
import { formOf } from '../server/testing/api-client';
import { picture } from '../server/testing/files';
import { addStatus, createShipment } from '../server/testing/shipments';
import { haluan, ROOT, scratchFolder } from './support/built-server';
import { expect, test } from './support/fixtures';
import { imageFile } from './support/one-of-each';
import { changeSettings, removeContent } from './support/site-content';

const HOSTILE = '</script><img src=x onerror=alert(1)> "$&';

test.describe.configure({ mode: 'parallel' });

test.describe('without JavaScript', () => {
  test.use({ javaScriptEnabled: false });

  test('a page has its content and what search engines read, and an edit shows on the next load', async ({
    page,
    api,
    baseURL,
  }) => {
    const meta = (name) => page.locator(`meta:is([name="${name}"], [property="${name}"])`);
    await page.goto('/our-service?utm_source=chat');
    await expect(page).toHaveTitle('Our Services · Haluan Logistik');
    await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', `${baseURL}/our-service`);
    await expect(meta('robots')).toHaveCount(0);

    await changeSettings(api, { company_name: 'PT Laju', description_services: 'We carry it.' });
    await api.update('our_service', 1, { title: 'River barges' });
    await page.reload();
    await expect(page.getByText('River barges')).toBeVisible();
    await expect(meta('description')).toHaveAttribute('content', 'We carry it.');
    await expect(meta('og:title')).toHaveAttribute('content', 'Our Services · PT Laju');
    const organisation = JSON.parse(await page.locator('script[type="application/ld+json"]').textContent());
    expect(organisation).toMatchObject({ '@type': 'Organization', name: 'PT Laju', url: `${baseURL}/` });
  });

  test('a new name and logo leave nothing of the old ones', async ({ page, api }) => {
    await changeSettings(api, { company_name: 'PT Laju' });
    const [logo] = await api.read('setting', { search: 'company_logo' });
    const image = new File([await picture('#ffb400', 96, 96).png().toBuffer()], 'logo.png');
    await api.update('setting', logo.id, formOf({ image }));
    await page.goto('/');
    await expect(page.getByRole('heading', { name: 'PT Laju' }).first()).toBeVisible();
    await expect(page.locator('body')).not.toContainText('Haluan', { useInnerText: true });
    const icon = await page.request.get(await page.locator('link[rel=icon]').getAttribute('href'));
    expect(icon.headers()['content-type']).toBe('image/webp');
    expect(await (await page.request.get('/favicon.ico')).body()).toEqual(await icon.body());
  });

  test('without a logo, the icon is the mark in the brand colour', async ({ request, api }) => {
    await changeSettings(api, { brand_color: '#7c2d12' });
    const icon = await request.get('/favicon.ico');
    expect([icon.status(), icon.headers()['content-type']]).toEqual([200, 'image/svg+xml']);
    expect(await icon.text()).toContain('fill="#7c2d12"');
  });

  test('a shipment is tracked from the home page, and prints on one sheet without the menu', async ({
    page,
    api,
    tracking,
  }) => {
    await addStatus(
      api,
      await createShipment(api, { invoices: ['INV/1 & 2'], is_publish: 1 }),
      'Departed',
      '2026-01-05T08:00',
    );
    await page.goto('/');
    await tracking.input().fill('INV/1 & 2');
    await tracking.input().press('Enter');
    await expect(tracking.summary()).toContainText(/Departed.*5 Jan 2026, 08:00 WIB.*19 Jan 2026/);

    await page.emulateMedia({ media: 'print' });
    await expect(page.getByRole('navigation').or(page.getByRole('search'))).toHaveCount(0);
    const pdf = await page.pdf({ format: 'A4' });
    expect(pdf.toString('latin1').match(/\/Type \/Page\b/g)).toHaveLength(1);
  });
});

test('statuses are real, private pages say noindex, and the sitemap lists the others', async ({
  request,
  api,
  baseURL,
}) => {
  await createShipment(api, { bl: 'FOUND1', is_publish: 1 });
  const cases = [
    ['/', 200, false],
    ['/track-shippment/detail?id=FOUND1', 200, true],
    ['/track-shippment/detail?id=MISSING1', 404, true],
    ['/admin/transactions', 200, true],
    ['/nowhere', 404, true],
  ];
  for (const [path, status, isPrivate] of cases) {
    const answer = await request.get(path);
    expect([path, answer.status(), (await answer.text()).includes('content="noindex"')]).toEqual([
      path,
      status,
      isPrivate,
    ]);
    expect(answer.headers()['content-security-policy']).toContain("script-src 'self';");
  }
  expect(await (await request.get('/robots.txt')).text()).toContain(`Sitemap: ${baseURL}/sitemap.xml`);
  const sitemap = await (await request.get('/sitemap.xml', { headers: { host: 'forged.example' } })).text();
  expect(sitemap.match(/(?<=<loc>)[^<]+/g).map((address) => address.replace(baseURL, ''))).toEqual([
    '/',
    '/our-service',
    '/business-process',
    '/partner-business',
    '/track-shippment',
    '/contact-us',
  ]);
});

test('assets are compressed ahead and cached for good, and pictures have sizes and wait their turn', async ({
  page,
  request,
}) => {
  await page.goto('/');
  const script = await page.locator('script[src]').getAttribute('src');
  const headers = (await request.get(script, { headers: { 'accept-encoding': 'br' } })).headers();
  expect(headers).toMatchObject({
    'content-encoding': 'br',
    'cache-control': 'public, max-age=31536000, immutable',
  });

  const pictures = await page
    .locator('img[src^="/api/image"]')
    .evaluateAll((images) =>
      images.map((image) =>
        [
          image.loading,
          image.hasAttribute('width'),
          image.hasAttribute('height'),
          image.srcset.includes('?w=240 240w'),
        ].join(),
      ),
    );
  expect(pictures.filter((facts) => facts !== 'lazy,true,true,true')).toEqual(['auto,true,true,true']);
});

test('markup in any text shows as that text, before and after hydration', async ({ page, api, tracking }) => {
  await removeContent(api);
  const texts = (await api.read('setting')).filter(({ kind }) => kind === 'text');
  await changeSettings(api, Object.fromEntries(texts.map(({ key }) => [key, HOSTILE])));
  for (const name of ['banner', 'our_service', 'partner_business'])
    await api.create(name, formOf({ title: HOSTILE, description: HOSTILE, image: await imageFile() }));
  await api.create('core_value', { title: HOSTILE, icon: HOSTILE });
  await api.create('business_process', { value: HOSTILE, order: 1 });
  await addStatus(
    api,
    await createShipment(api, { bl: HOSTILE, remark: HOSTILE, is_publish: 1 }),
    'Departed',
    '2026-01-05T08:00',
    { remark: HOSTILE },
  );

  for (const path of [
    '/',
    '/our-service',
    '/contact-us',
    `/track-shippment/detail?id=${encodeURIComponent(HOSTILE)}`,
  ]) {
    expect(await (await page.goto(path)).text(), path).not.toContain('<img src=x');
    await expect(page.getByRole('main')).toContainText(HOSTILE);
    expect(await page.title()).toContain(HOSTILE);
  }
  await expect(tracking.toast('Shippment berhasil ditemukan')).toBeVisible();
  await expect(tracking.line('Remark')).toHaveText(HOSTILE);
  await expect(page.locator('img[src=x]')).toHaveCount(0);
});

test('the static build works from another origin', async ({ page, tracking }) => {
  const folder = scratchFolder();
  const root = join(folder.path, 'site');
  const host = fastify({ forceCloseConnections: true }).register(staticFiles, {
    root,
    suppressWarning: true,
  });
  host.setNotFoundHandler((_request, reply) => reply.sendFile('index.html'));
  const origin = await host.listen({ host: '127.0.0.1', port: 0 });
  const running = haluan(['serve'], folder.path, { CORS_ORIGINS: origin });
  try {
    const env = { ...process.env, VITE_API_URL: `${await running.listening()}/api` };
    await promisify(execFile)('npx', ['vite', 'build', '--outDir', root], { cwd: ROOT, env });
    await page.goto(origin);
    const banner = page.getByAltText('A container ship under way at sunset');
    await expect.poll(() => banner.evaluate(({ naturalWidth }) => naturalWidth)).toBeGreaterThan(0);
    await page.goto(`${origin}/contact-us`);
    for (const [name, text] of [
      ['Name', 'Toko'],
      ['Email', 'toko@example.com'],
      ['Message', 'Hello'],
    ])
      await page.getByRole('textbox', { name }).fill(text);
    await page.getByRole('button', { name: 'Send message' }).click();
    await expect(tracking.toast('Message sent successfully')).toBeVisible();
  } finally {
    await Promise.all([running.stop(), host.close()]);
    folder.remove();
  }
});
