import sharp from 'sharp';
import { expect, test } from 'vitest';
import { formOf } from '../testing/api-client';
import { picture } from '../testing/files';
import { sharedServer } from '../testing/test-server';

const server = sharedServer();

async function change(key, input) {
  const { id } = (await server.admin.read('setting')).find((setting) => setting.key === key);
  return server.admin.post(`setting/update/${id}`, input);
}

const publicValue = async (key) =>
  (await server.visitor.read('public/setting')).find((setting) => setting.key === key).value;

test.each([
  ['brand_color', '#F80', '#ff8800', 'orange'],
  ['email', 'halo@example.com', 'halo@example.com', 'halo'],
  ['chat_us_url', 'https://chat.example/a', 'https://chat.example/a', 'javascript:alert(1)'],
  ['whatsapp_url', 'https://wa.me/62811', 'https://wa.me/62811', ' JavaScript:alert(1)'],
  [
    'map',
    '<iframe src="https://maps.example/e"></iframe>',
    'https://maps.example/e',
    '<iframe src="javascript:alert(1)">',
  ],
])('%s takes only a value of its kind', async (key, good, stored, bad) => {
  expect((await change(key, { value: good })).status).toBe(200);
  expect(await change(key, { value: bad })).toMatchObject({
    status: 422,
    data: { value: expect.any(String) },
  });
  expect(await publicValue(key)).toBe(stored);
});

test.each([
  ['partner_business', 'javascript:alert(1)'],
  ['partner_business', '//elsewhere.example'],
  ['menu', 'javascript:alert(1)'],
])('the link of a %s cannot be %s', async (api, url) => {
  expect(await server.admin.post(`${api}/update/1`, { url })).toMatchObject({
    status: 422,
    data: { url: expect.any(String) },
  });
});

test.each([
  ['https://maps.app.goo.gl/AbCd123', false],
  ['https://goo.gl/maps/AbCd123', false],
  ['https://share.google/AbCd123', false],
  ['https://www.google.co.id/maps/place/Tanjung+Priok/@-6.1,106.8,15z', false],
  ['https://maps.google.com/?q=Tanjung+Priok', false],
  ['https://www.openstreetmap.org/#map=15/-6.1/106.8', false],
  ['https://www.google.com/maps/embed?pb=!1m18', true],
  ['https://www.google.com/maps/d/embed?mid=1', true],
  ['https://maps.google.com/maps?q=Priok&output=embed', true],
  ['https://www.openstreetmap.org/export/embed.html?bbox=1,2,3,4', true],
])('the map %s is taken: %s', async (value, isTaken) => {
  expect(await change('map', { value })).toMatchObject(
    isTaken ? { status: 200 } : { status: 422, data: { value: expect.stringContaining('Embed a map') } },
  );
});

test('the logo is an image, which visitors get as WebP in a few widths', async () => {
  const image = new File([await picture('#f80', 800, 400).png().toBuffer()], 'logo.png');
  await change('company_logo', formOf({ image }));
  const address = server.url + (await publicValue('company_logo'));
  const sizeAt = async (query) => {
    const { format, width, height } = await sharp(
      await (await fetch(address + query)).arrayBuffer(),
    ).metadata();
    return [format, width, height];
  };
  expect(await sizeAt('?w=240')).toEqual(['webp', 240, 120]);
  expect(await sizeAt('?w=1600')).toEqual(['webp', 800, 400]);
  expect((await fetch(`${address}?w=241`)).status).toBe(400);
});
