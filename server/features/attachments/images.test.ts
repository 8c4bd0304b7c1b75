import sharp from 'sharp';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../contract/limits';
import { formOf } from '../../testing/api-client';
import { picture } from '../../testing/files';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const store = (bytes, name = 'logo') =>
  server.admin.post('company/store', formOf({ name: `PT ${Math.random()}`, image: new File([bytes], name) }));

async function served(address) {
  const response = await fetch(server.url + address);
  expect(response.headers.get('content-type')).toBe('image/webp');
  return Buffer.from(await response.arrayBuffer());
}

test('a phone photo is turned upright and loses its location', async () => {
  const exif = { IFD3: { GPSLatitudeRef: 'S', GPSLatitude: '6/1 6/1 0/1' } };
  const photo = await picture('red', 400, 300)
    .withMetadata({ orientation: 6 })
    .withExifMerge(exif)
    .jpeg()
    .toBuffer();
  expect((await sharp(photo).metadata()).exif).toBeDefined();

  const stored = await sharp(await served((await store(photo)).data.logo)).metadata();
  expect([stored.width, stored.height, stored.exif, stored.xmp, stored.orientation]).toEqual([
    300,
    400,
    undefined,
    undefined,
    undefined,
  ]);
});

test('an SVG logo is drawn large, keeps its transparency and loses its script', async () => {
  const svg =
    '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16000 8000"><script>alert(1)</script><circle cx="12" cy="12" r="9"/></svg>';
  const bytes = await served((await store(svg, 'logo.svg')).data.logo);
  expect(await sharp(bytes).metadata()).toMatchObject({
    format: 'webp',
    width: 1200,
    height: 600,
    hasAlpha: true,
  });
  expect(bytes.includes('alert')).toBe(false);
});

test('editing the text keeps the image, also when the form sends an empty file input', async () => {
  const { id, logo } = (await store(await picture().png().toBuffer())).data;
  expect((await server.admin.update('company', id, formOf({ alias: 'A' }))).logo).toBe(logo);
  expect(
    (await server.admin.update('company', id, formOf({ alias: 'B', image: new File([], '') }))).logo,
  ).toBe(logo);
  expect((await server.admin.update('company', id, { alias: 'C', logo })).logo).toBe(logo);
});

test.each([
  ['no image', async () => '%PDF-1.4', 422, { data: { image: expect.stringContaining('is not an image') } }],
  [
    'cut short',
    async () => (await picture('red', 800, 600).jpeg().toBuffer()).subarray(0, 900),
    422,
    { data: { image: expect.any(String) } },
  ],
  [
    'too many pixels',
    () => picture('red', 8000, 7600).png().toBuffer(),
    422,
    { data: { image: expect.stringContaining('60 megapixels') } },
  ],
  [
    'too many bytes',
    async () => Buffer.alloc(LIMITS.imageBytes + 1),
    413,
    { message: expect.stringContaining('15 MiB') },
  ],
])('a file that is %s is refused with its cause', async (_case, bytes, status, answer) => {
  expect(await store(await bytes())).toMatchObject({ status, ...answer });
});
