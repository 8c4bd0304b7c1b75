import { formOf } from '../server/testing/api-client';
import { picture } from '../server/testing/files';
import { addStatus, createShipment } from '../server/testing/shipments';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { imageFile } from './support/one-of-each';
import { changeSettings, removeContent, withoutServerRendering } from './support/site-content';
import { hydrated } from './support/tracking-page';

const WIDTHS = [360, 768, 1440];
const FAILED = 'This part could not be loaded';

/** For each page: a text that shows with content, those that show with none, and how many parts can fail. */
const PAGES = [
  {
    path: '/',
    content: 'Partner Of Business',
    empty: ['No Our Services', 'No Business Process', 'No Partner Businesses'],
    parts: 4,
  },
  { path: '/our-service', content: 'Air Freight', empty: ['No Our Services'], parts: 1 },
  { path: '/business-process', content: 'Tell us what you ship', empty: ['No Business Process'], parts: 1 },
  { path: '/partner-business', content: 'Partner Of Business', empty: ['No Partner Businesses'], parts: 1 },
  { path: '/track-shippment', content: 'By invoice number', empty: [], parts: 0 },
  {
    path: '/track-shippment/detail?id=SITE1',
    content: 'Find The Fast Ways',
    empty: ['Belum ada status'],
    parts: 0,
  },
  { path: '/contact-us', content: 'Message Us!', empty: [], parts: 0 },
  { path: '/nowhere', content: '404 | Page Not Found', empty: [], parts: 0 },
];

test.describe.configure({ mode: 'parallel' });

async function expectWellMade(page, where) {
  await expectNoSidewaysScroll(page, WIDTHS, where);
  await expectAccessible(page, where);
}

test.describe('each page is accessible and fits three widths', () => {
  test.use({ contextOptions: { reducedMotion: 'reduce' } });

  test('with content, also of an awkward shape, and nothing comes from another host', async ({
    page,
    api,
    baseURL,
    provoked,
  }) => {
    provoked('404');
    await addStatus(
      api,
      await createShipment(api, { bl: 'SITE1', is_publish: 1 }),
      'Rolled',
      '2026-01-05T08:00',
    );
    const portrait = new File([await picture('#0b63ce', 600, 1400).png().toBuffer()], 'tall.png');
    for (const name of ['banner', 'our_service', 'partner_business'])
      await api.create(name, formOf({ title: 'W'.repeat(200), image: portrait, order: 0 }));
    await changeSettings(api, {
      email: 'halo@example.com',
      whatsapp: '0811 000 000',
      brand_color: '#fde047',
    });
    const origins = new Set();
    page.on('request', (request) => origins.add(new URL(request.url()).origin));
    for (const { path, content } of PAGES) {
      await page.goto(path);
      await expect(page.getByRole('main'), path).toContainText(content, { ignoreCase: true });
      await expectWellMade(page, path);
    }
    expect([...origins]).toEqual([baseURL]);
  });

  test('with none', async ({ page, api, provoked }) => {
    provoked('404');
    await removeContent(api);
    await createShipment(api, { bl: 'SITE1', is_publish: 1 });
    for (const { path, empty } of PAGES) {
      await page.goto(path);
      for (const text of empty) await expect(page.getByText(text), path).toBeVisible();
      await expectWellMade(page, path);
    }
  });

  test('with a failing API', async ({ page, provoked }) => {
    provoked('500');
    await withoutServerRendering(page);
    await page.route('**/api/public/**', (route) =>
      route.fulfill({ status: 500, json: { message: 'Down' } }),
    );
    for (const { path, parts } of PAGES) {
      await page.goto(path);
      await expect(page.getByRole('heading', { level: 1 }), path).toBeVisible();
      await expect(page.getByText(FAILED), path).toHaveCount(parts);
      await expectWellMade(page, path);
    }
  });
});

test('while lists load, their skeletons stand there', async ({ page }) => {
  await withoutServerRendering(page);
  await page.route('**/api/public/**', () => undefined);
  const skeletons = (region) => page.getByRole('region', { name: region }).locator('.skeleton');
  await page.goto('/');
  await expect(skeletons('Welcome')).toHaveCount(1);
  await expect(page.locator('main > section').nth(1).locator('.skeleton')).toHaveCount(6);
  await expect(skeletons('Our Services')).toHaveCount(6);
  await expect(skeletons('Partner Of Business')).toHaveCount(5);
  await page.goto('/partner-business');
  await expect(page.locator('.skeleton')).toHaveCount(12);
});

test('the banners move on every three seconds, wrap around, and can be paused', async ({ page }) => {
  await page.goto('/');
  const dot = (n) => page.getByRole('button', { name: `Slide ${n}` });
  const autoplay = () =>
    page
      .locator('.swiper')
      .first()
      .evaluate(({ swiper }) => [swiper?.autoplay.running, swiper?.params.autoplay.delay]);
  await expect.poll(autoplay).toEqual([true, 3000]);
  await dot(3).click();
  await expect(dot(3)).toHaveAttribute('aria-current', 'true');
  await expect(dot(1)).toHaveAttribute('aria-current', 'true');
  await page.getByRole('button', { name: 'Pause banners' }).click();
  await expect.poll(autoplay).toEqual([false, 3000]);

  await page.emulateMedia({ reducedMotion: 'reduce' });
  await page.reload();
  await expect(page.getByRole('button', { name: 'Play partners' })).toBeVisible();
  await expect.poll(autoplay).toEqual([false, 3000]);
});

test('the keyboard can skip the header, and a carousel stands still while it has the focus', async ({
  page,
}) => {
  await page.goto('/');
  const isRunning = () =>
    page
      .locator('.swiper')
      .first()
      .evaluate(({ swiper }) => swiper?.autoplay.running);
  await expect.poll(isRunning).toBe(true);
  await page.keyboard.press('Tab');
  await expect(page.getByRole('link', { name: 'Skip to content' })).toBeInViewport();
  await page.keyboard.press('Enter');
  await page.keyboard.press('Tab');
  await expect(page.getByRole('button', { name: 'Slide 1' })).toBeFocused();
  await expect.poll(isRunning).toBe(false);
  await page.getByRole('search').getByRole('textbox').focus();
  await expect.poll(isRunning).toBe(true);
});

test('a banner, a logo and a headline of any shape are shown whole', async ({ page, api }) => {
  const image = async (width, height) =>
    new File([await picture('#f80', width, height).png().toBuffer()], 'shape.png');
  await removeContent(api, ['banner']);
  await api.create('banner', formOf({ title: 'Wide', image: await image(1920, 640) }));
  await api.create('banner', formOf({ title: 'Tall', image: await image(600, 1200) }));
  await api.update(
    'setting',
    (await api.read('setting', { search: 'company_logo' }))[0].id,
    formOf({ image: await image(600, 200) }),
  );
  await changeSettings(api, {
    home_headline: 'From every harbour of the archipelago to the ports of the world. '.repeat(3),
  });
  const shapeOf = (locator) =>
    locator.evaluate(({ offsetWidth, offsetHeight }) => offsetWidth / offsetHeight);

  await page.goto('/');
  for (const width of WIDTHS) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(() => shapeOf(page.getByAltText('Wide'))).toBeCloseTo(3, 1);
    await expect.poll(() => shapeOf(page.getByAltText('Tall'))).toBeCloseTo(0.5, 1);
    await expect.poll(() => shapeOf(page.getByRole('banner').locator('img'))).toBeGreaterThan(2.5);
    const hidden = await page
      .locator('h1')
      .evaluate(({ scrollHeight, clientHeight }) => scrollHeight - clientHeight);
    expect(hidden).toBeLessThan(8);
  }
});

test("the not-found page and the admin have the company's colour and icon", async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('404');
  await changeSettings(api, { brand_color: '#fde047' });
  const expectBranded = async (button) => {
    await expect(button).toHaveCSS('background-color', 'rgb(253, 224, 71)');
    await expect(page.locator('link[rel=icon]')).toHaveAttribute('href', /fde047/);
    await expectAccessible(page, page.url());
  };
  for (const path of ['/nowhere', '/admin/nowhere']) {
    await page.goto(path);
    await expectBranded(page.getByRole('link', { name: 'Go to the home page' }));
  }
  await admin.open('master-transactions/port');
  await expectBranded(page.getByRole('button', { name: 'Tambah', exact: true }));
});

test('a double click sends one message, and complains of nothing', async ({ page, api, tracking }) => {
  await page.goto('/contact-us');
  await hydrated(page);
  for (const [name, text] of Object.entries({ Name: 'Toko', Email: 'toko@example.com', Message: 'Hello' }))
    await page.getByRole('textbox', { name }).fill(text);
  await page.getByRole('button', { name: 'Send message' }).dblclick({ delay: 100 });
  await expect(tracking.toast('Message sent successfully')).toBeVisible();
  await expect(page.getByText('is required')).toHaveCount(0);
  expect(await api.read('message')).toHaveLength(1);
});

test('the carousel shows two partners, three from 700 px and five from 1024', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByAltText('Partner 6')).toBeAttached();
  const shown = () =>
    page
      .locator('.swiper')
      .last()
      .evaluate(({ swiper }) => swiper?.params.slidesPerView);
  for (const [width, count] of [
    [699, 2],
    [700, 3],
    [1023, 3],
    [1024, 5],
  ]) {
    await page.setViewportSize({ width, height: 800 });
    await expect.poll(shown).toBe(count);
  }
});

test('home has six services and their page all, each with a modal that has only a close button', async ({
  page,
  api,
}) => {
  const starters = (await api.read('our_service')).length;
  await api.create(
    'our_service',
    formOf({ title: 'Project cargo', description: 'Heavy lifts.', image: await imageFile() }),
  );
  const cards = page.locator('[aria-haspopup=dialog]');
  await page.goto('/');
  await expect(cards).toHaveCount(6);
  await page.getByRole('link', { name: 'All services' }).click();
  await expect(cards).toHaveCount(starters + 1);
  await cards.last().click();
  const modal = page.getByRole('dialog', { name: 'Project cargo' });
  await expect(modal).toContainText('Heavy lifts.');
  await expect(modal.getByRole('img', { name: 'Project cargo' })).toBeVisible();
  await expectAccessible(page, 'the modal');
  await modal.getByRole('button').click();
  await expect(modal).toHaveCount(0);
  await expect(cards.last()).toBeFocused();
});

test('on a phone the tracking box is in the first screen, and the menu opens and closes', async ({
  page,
  tracking,
}) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/', { waitUntil: 'networkidle' });
  await expect(tracking.input()).toBeInViewport({ ratio: 1 });
  const link = page.getByRole('navigation', { name: 'Main' }).getByRole('link', { name: 'Contact Us' });
  await expect(link).toBeHidden();
  await page.getByRole('button', { name: 'Menu' }).click();
  await link.click();
  await expect(page).toHaveTitle('Contact Us · Haluan Logistik');
  await expect(link).toBeHidden();
});

test('the contact page has a map and a card only for what is set, and shows no trap', async ({
  page,
  context,
  baseURL,
  api,
}) => {
  const ways = page.getByRole('list', { name: 'Ways to reach us' }).getByRole('link');
  await page.goto('/contact-us');
  await expect(page.getByRole('textbox')).toHaveCount(7);
  await expect(page.locator('iframe').or(ways)).toHaveCount(0);

  await context.route('https://maps.example/**', async (route) => {
    const body = `<p>For ${await route.request().headerValue('referer')}</p>`;
    await route.fulfill({ contentType: 'text/html', body });
  });
  await changeSettings(api, {
    map: '<iframe src="https://maps.example/embed?a=1&amp;b=2" onload="alert(1)"></iframe>',
    chat_us_url: 'https://chat.example/haluan',
    email: 'halo@example.com',
    whatsapp: '0811-000-000',
  });
  await page.reload();
  await expect(page.locator('iframe[loading=lazy]')).toHaveAttribute(
    'src',
    'https://maps.example/embed?a=1&b=2',
  );
  expect(await ways.evaluateAll((links) => links.map(({ href }) => href))).toEqual([
    'https://chat.example/haluan',
    'mailto:halo@example.com',
    'https://wa.me/62811000000',
  ]);
  await expect(page.frameLocator('iframe').getByText(`For ${baseURL}/`)).toBeVisible();
  await expect(page.locator('iframe')).toHaveAttribute('sandbox', /allow-popups-to-escape-sandbox/);
});
