import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { inDays } from '../clock';
import { readConfig } from '../config';
import { sweepUploads } from '../features/attachments/sweep';
import { writeBackup } from '../features/backup/write-backup';
import { fakeS3 } from '../testing/fake-s3';
import { ownServer } from '../testing/test-server';
import { s3Store } from './s3-store';

const PDF = Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(300_000)]);

async function withS3() {
  const s3 = await fakeS3();
  onTestFinished(s3.close);
  const server = await ownServer({ env: s3.env });
  const upload = async () => (await server.admin.upload('transaction_status', 'a.pdf', PDF)).file_name;
  const download = (name) => server.admin.raw('GET', `transaction_status/file/${name}`);
  return { s3, server, upload, download };
}

test('a missing file is 404, but a missing bucket is 503 and fails a backup', async () => {
  const { s3, server, upload, download } = await withS3();
  const [kept, lost] = [await upload(), await upload()];
  s3.objects.delete(lost);
  expect((await download(lost)).status).toBe(404);

  s3.hasBucket = false;
  expect((await download(kept)).status).toBe(503);
  await expect(writeBackup(server.haluan, join(server.haluan.config.dataDir, 'a.zip'))).rejects.toThrow(
    'no such bucket',
  );
});

test('a sweep goes on past a 404, and finishes what a failure left behind', async () => {
  const { s3, server, upload } = await withS3();
  const names = [await upload(), await upload()];
  const isOurs = (query) => query.where('name', 'in', names);
  const { database } = server.haluan;
  await database.write((db) => isOurs(db.updateTable('upload').set({ created_at: inDays(-2) })).execute());

  s3.misbehave = ({ url }, response) => url.endsWith(names[1]) && response.writeHead(403).end();
  await expect(sweepUploads(server.haluan)).rejects.toThrow('403');
  s3.misbehave = undefined;
  await sweepUploads(server.haluan);
  expect(names.filter((name) => s3.objects.has(name))).toEqual([]);
  expect(await isOurs(database.db.selectFrom('upload').select('id')).execute()).toEqual([]);
});

test('a reset connection is tried again, and a download goes on from where it broke', async () => {
  const { s3, upload, download } = await withS3();
  let resets = 2;
  s3.misbehave = ({ socket }) => resets-- > 0 && socket.resetAndDestroy();
  const name = await upload();

  s3.misbehave = ({ headers, socket }, response, bytes) =>
    !headers.range &&
    response
      .writeHead(200, { 'content-length': bytes.length })
      .write(bytes.subarray(0, 200_000), () => socket.end()) !== null;
  expect(Buffer.from(await (await download(name)).arrayBuffer()).equals(PDF)).toBe(true);

  s3.misbehave = ({ socket }) => socket.resetAndDestroy();
  const refused = await download(name);
  expect([refused.status, refused.headers.get('retry-after')]).toEqual([503, '5']);
});

test('a wrong region is named with the right one', async () => {
  const s3 = await fakeS3();
  onTestFinished(s3.close);
  s3.misbehave = (_request, response) =>
    response.writeHead(301, { 'x-amz-bucket-region': 'ap-southeast-3' }).end();
  await expect(s3Store(readConfig(s3.env).s3).check()).rejects.toThrow('set S3_REGION=ap-southeast-3');
});

test('the bucket can go into the host name', () => {
  const env = { S3_BUCKET: 'cargo', S3_REGION: 'ap-southeast-3', S3_ACCESS_KEY: 'a', S3_SECRET_KEY: 'b' };
  expect(
    ['path', 'virtual-host'].map((S3_URL_STYLE) => readConfig({ ...env, S3_URL_STYLE }).s3.bucketUrl),
  ).toEqual([
    'https://s3.ap-southeast-3.amazonaws.com/cargo',
    'https://cargo.s3.ap-southeast-3.amazonaws.com',
  ]);
});
