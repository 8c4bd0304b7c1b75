import { createHash } from 'node:crypto';
import { parse } from 'content-disposition';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { LIMITS } from '../../../contract/limits';
import { formOf } from '../../testing/api-client';
import { picture, unzip } from '../../testing/files';
import { addStatus, createShipment } from '../../testing/shipments';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const WAYBILL = '提单 – Surat Jalan é.pdf';
/** The same on every run, since random bytes now and then begin as a refused kind of file does. */
const noise = (outputLength) =>
  createHash('shake256', { outputLength }).update(String(outputLength)).digest();
const bytesOf = async (response) => Buffer.from(await response.arrayBuffer());
const upload = (name, bytes, client = server.admin) => client.upload('transaction_status', name, bytes);
const zipAt = async (path) =>
  unzip(await bytesOf(await server.admin.raw('GET', path, { headers: { accept: 'application/zip' } })));

async function statusWith(files, shipment?, date = '2026-01-05T10:00') {
  const evidences = [];
  for (const [name, bytes] of files)
    evidences.push({ file: (await upload('upload', bytes)).file_name, name });
  return addStatus(server.admin, shipment ?? (await createShipment(server.admin)), 'Departed', date, {
    evidences,
  });
}

test('a file keeps its name and bytes, and is only ever an attachment', async () => {
  const bytes = noise(70_001);
  const { file_name, client_name } = await upload(WAYBILL, bytes);
  const status = await addStatus(server.admin, await createShipment(server.admin), 'Departed', '2026-01-05', {
    evidences: [{ file: file_name }],
  });
  expect([client_name, status.evidences[0].name]).toEqual([WAYBILL, WAYBILL]);

  const response = await server.admin.raw('GET', `transaction_status/file/${file_name}`);
  expect(parse(response.headers.get('content-disposition'))).toMatchObject({
    type: 'attachment',
    parameters: { filename: WAYBILL },
  });
  expect(response.headers.get('content-type')).toBe('application/octet-stream');
  expect(await bytesOf(response)).toEqual(bytes);
});

test('two files of one name both reach the zip, as base64 and as the zip itself', async () => {
  const [first, second, third] = [noise(100_000), noise(200_001), noise(5)];
  const status = await statusWith([
    ['image.jpg', first],
    ['image.jpg', second],
    [WAYBILL, third],
  ]);
  const expected = { 'image.jpg': first, 'image (2).jpg': second, [WAYBILL]: third };

  const path = `transaction_status/download_evidences/${status.id}`;
  const { filename, file } = await server.admin.read(path);
  expect(filename).toMatch(/^Evidence TS\d{4} Departed\.zip$/);
  expect(await unzip(Buffer.from(file, 'base64'))).toEqual(expected);
  expect(await zipAt(path)).toEqual(expected);
});

test("a shipment's zip has a folder for each status, and no name can leave it", async () => {
  const shipment = await createShipment(server.admin, { bl: 'INV/1' });
  await statusWith(
    [
      ['../../etc/passwd', 'a'],
      ['C:\\boot.ini', 'b'],
      ['..', 'c'],
    ],
    shipment,
    '2026-01-06T00:30',
  );
  await statusWith([['Image.JPG', 'd']], shipment);
  await statusWith([['image.jpg', 'e']], shipment);

  expect(Object.keys(await zipAt(`transaction/download_all_evidence/${shipment.id}`))).toEqual([
    '2026-01-05 Departed/Image.JPG',
    '2026-01-05 Departed/image (2).jpg',
    '2026-01-06 Departed/.._.._etc_passwd',
    '2026-01-06 Departed/C__boot.ini',
    '2026-01-06 Departed/file',
  ]);
});

test('with no files, the file is null', async () => {
  const { id } = await createShipment(server.admin);
  expect(await server.admin.get(`transaction/download_all_evidence/${id}`)).toMatchObject({
    status: 200,
    message: 'File tidak ditemukan',
    data: { file: null },
  });
});

test('past 100 MiB, only the zip itself is offered', async () => {
  const { file_name } = await upload('large.txt', Buffer.alloc(LIMITS.evidenceBytes, 1));
  const evidences = Array(5).fill({ file: file_name });
  const status = await addStatus(server.admin, await createShipment(server.admin), 'Departed', '2026-01-05', {
    evidences,
  });
  const path = `transaction_status/download_evidences/${status.id}`;
  expect(await server.admin.get(path)).toMatchObject({
    status: 413,
    message: expect.stringContaining('100 MiB'),
  });
  expect(Object.values(await zipAt(path)).map(({ length }) => length)).toEqual(
    Array(5).fill(LIMITS.evidenceBytes),
  );
});

test('a photo has an upright preview without its metadata, and a document has none', async () => {
  const photo = await picture('red', 64, 48)
    .withMetadata({ orientation: 6 })
    .withExifMerge({ IFD0: { Make: 'Phone' } })
    .jpeg()
    .toBuffer();
  const [image, document] = [
    await upload('image.jpg', photo),
    await upload('page.txt', 'See <script>alert(1)</script>'),
  ];

  const preview = await sharp(
    await bytesOf(await server.admin.raw('GET', `transaction_status/preview/${image.file_name}`)),
  ).metadata();
  expect([preview.format, preview.width, preview.height, preview.exif]).toEqual(['webp', 48, 64, undefined]);
  expect((await server.admin.get(`transaction_status/preview/${document.file_name}`)).status).toBe(404);
});

test("an upload attaches once, to its uploader's save, and stays through a colleague's edit", async () => {
  const colleague = await server.staff(['update transaction']);
  const { file_name: file } = await upload('mine.pdf', 'mine');
  const [status, other] = [await statusWith([]), await statusWith([])];
  const attach = (client, { id }, remark?) =>
    client.post(`transaction_status/update/${id}`, { evidences: [{}, { file, remark }] });
  const refused = {
    status: 422,
    data: { 'evidences.1.file': expect.stringContaining('not a file that you uploaded') },
  };

  expect((await colleague.get(`transaction_status/file/${file}`)).status).toBe(404);
  expect(await attach(colleague, status)).toMatchObject(refused);
  expect((await attach(server.admin, status)).status).toBe(200);
  expect(await attach(server.admin, other)).toMatchObject(refused);
  expect((await attach(colleague, status, 'Checked')).data.evidences).toMatchObject([
    { file, remark: 'Checked' },
  ]);
});

test('evidence is private', async () => {
  const status = await statusWith([['a.png', await picture().png().toBuffer()]]);
  const { file } = status.evidences[0];
  const [viewer, outsider] = [await server.staff(['view transaction']), await server.staff(['view port'])];
  const paths = [
    `transaction_status/file/${file}`,
    `transaction_status/preview/${file}`,
    `transaction_status/download_evidences/${status.id}`,
    `transaction/download_all_evidence/${status.transaction_id}`,
  ];

  for (const path of paths) {
    const answers = await Promise.all(
      [server.visitor, outsider, viewer].map((client) => client.raw('GET', path)),
    );
    expect(
      answers.map((answer) => answer.status),
      path,
    ).toEqual([401, 403, 200]);
  }
  expect((await server.visitor.get(`image/${file}.webp`)).status).toBe(404);
  expect(
    (await viewer.post('transaction_status/upload/', formOf({ file: new File(['a'], 'a.txt') }))).status,
  ).toBe(403);
});

test.each([
  [
    'one byte too large',
    () => formOf({ file: new File([Buffer.alloc(LIMITS.evidenceBytes + 1)], 'big.pdf') }),
    413,
    '"big.pdf" is larger than the limit of 25 MiB.',
  ],
  [
    'far too large',
    () => formOf({ file: new File([Buffer.alloc(LIMITS.evidenceBytes * 2)], 'big.pdf') }),
    413,
    'larger than the limit of 25 MiB',
  ],
  ['empty', () => formOf({ file: new File([], 'none.pdf') }), 400, '"none.pdf" is empty.'],
  ['missing', () => formOf({ remark: 'x' }), 400, 'Choose a file'],
  ['not multipart', () => ({ file: 'x' }), 415, 'multipart/form-data'],
])('an upload that is %s is refused with its cause', async (_case, body, status, cause) => {
  expect(await server.admin.post('transaction_status/upload/', body())).toMatchObject({
    status,
    message: expect.stringContaining(cause),
  });
});

test("a status's folder has its day where it happened", async () => {
  const shipment = await createShipment(server.admin);
  const { file_name } = await server.admin.upload('transaction_status', 'notice.txt', 'x');
  await addStatus(server.admin, shipment, 'Arrived', '2026-01-20T10:00-08:00', {
    port_id: (await server.admin.named('port', 'Los Angeles')).id,
    evidences: [{ file: file_name }],
  });
  const { file } = await server.admin.read(`transaction/download_all_evidence/${shipment.id}`);
  expect(Object.keys(await unzip(Buffer.from(file, 'base64')))).toEqual(['2026-01-20 Arrived/notice.txt']);
});
