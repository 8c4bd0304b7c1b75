import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import sharp from 'sharp';
import { LIMITS, MIB } from '../contract/limits';
import { loadSqlite } from '../server/db/sqlite-library';
import { apiClient, formOf } from '../server/testing/api-client';
import { createShipment } from '../server/testing/shipments';
import { HEADINGS, importFile, workbookOf, zipped } from '../server/testing/spreadsheets';
import { IS_FULL, test } from './support/fault-test';

test.skip(
  process.platform !== 'linux' || Boolean(process.env.TEST_DATABASE_URL),
  'These are for SQLite on Linux.',
);

const CAN_MOUNT = spawnSync('unshare', ['-rm', 'mount', '-t', 'tmpfs', 'none', '/mnt']).status === 0;
const upload = (api, name, bytes) =>
  api.post('transaction_status/upload', formOf({ file: new File([bytes], name) }));
const peakMb = (pid) => Number(/VmHWM:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8'))[1]) / 1024;
const picture = (width, height) => sharp({ create: { width, height, channels: 3, background: '#3a7' } });

/** Mounts 16 MiB in a namespace of its own. `shell` runs a command there, and `path` reaches the disk from here. */
async function smallDisk(company) {
  const folder = join(company.path, 'disk');
  mkdirSync(folder);
  const holder = spawn('unshare', [
    '-rm',
    'sh',
    '-c',
    `mount -t tmpfs -o size=16m none ${folder} && echo && exec cat`,
  ]);
  company.own({ close: () => holder.kill() });
  await once(holder.stdout, 'data');
  const path = `/proc/${holder.pid}/root${folder}`;
  return {
    folder,
    path,
    shell: `exec nsenter -t ${holder.pid} -U -m --preserve-credentials "$@"`,
    fill: () =>
      expect(() => writeFileSync(join(path, 'filler'), Buffer.alloc(17 * MIB), { flag: 'a' })).toThrow(
        'ENOSPC',
      ),
    makeRoom: () => rmSync(join(path, 'filler')),
  };
}

test.describe('a full disk', () => {
  test.skip(!CAN_MOUNT, 'It needs to mount a small disk.');

  test('under the log stops nothing, and the log goes on once there is room', async ({ company }) => {
    const disk = await smallDisk(company);
    const server = await company.serve({}, `exec "$@" 2>>${disk.path}/log`);
    disk.fill();
    for (let at = 0; at < 60; at++) await server.api.create('shipper', { name: `Shipper ${at}` });
    disk.makeRoom();
    expect(await server.stop()).toBe(0);
    expect(readFileSync(join(disk.path, 'log'), 'utf8')).toContain('Stopped');
  });

  test('under the data refuses saves and uploads cleanly, and a server still starts and tracks', async ({
    company,
  }) => {
    const disk = await smallDisk(company);
    const env = { DATA_DIR: disk.folder };
    const first = await company.serve(env, disk.shell);
    await createShipment(first.api, { bl: 'FULLDISK', publish: 1 });
    await first.stop();
    const stored = () =>
      readdirSync(join(disk.path, 'uploads'), { recursive: true }).filter((name) => name.length > 2);
    const before = stored();
    disk.fill();

    const url = await company.run(['serve'], env, disk.shell).listening();
    const api = apiClient(() => url, first.api.token);
    disk.fill();
    expect(await api.read('public/tracking', { id: 'FULLDISK' })).toMatchObject({ bl: 'FULLDISK' });
    expect((await api.post('shipper/store', { name: 'No room' })).status).toBe(507);
    expect((await upload(api, 'a.pdf', `%PDF-1.7${' '.repeat(MIB)}`)).status).toBe(507);
    expect([stored(), readdirSync(join(disk.path, 'tmp'))]).toEqual([before, []]);

    disk.makeRoom();
    await api.create('shipper', { name: 'Room again' });
  });

  test('stops an upgrade with one line that says why, and leaves no snapshot', async ({ company }) => {
    const disk = await smallDisk(company);
    await (await company.serve()).stop();
    new (loadSqlite().Library)(join(company.path, 'data/haluan.sqlite'))
      .exec('drop table idempotency_key')
      .close();
    execFileSync('cp', ['-r', `${company.path}/data/.`, `${disk.path}/`]);
    disk.fill();

    const env = { DATA_DIR: disk.folder, LOG_LEVEL: 'silent' };
    expect(await company.command(['serve'], env, disk.shell)).toEqual({
      code: 1,
      text: expect.stringMatching(/^Upgrading the database: getting ready\.\nThe disk is full.*\n$/),
    });
    expect(readdirSync(join(disk.path, 'snapshots'))).toEqual([]);
    disk.makeRoom();
    await company.serve(env, disk.shell);
  });
});

const AT_ONCE = 20;
const LARGEST = {
  // A progressive JPEG has to be decoded whole.
  '60-megapixel photos': async () => [
    'a.jpg',
    await picture(9_400, 6_380).jpeg({ progressive: true, chromaSubsampling: '4:4:4' }).toBuffer(),
    IS_FULL ? AT_ONCE : 4,
  ],
  '25 MiB files': async () => [
    'a.pdf',
    Buffer.concat([Buffer.from('%PDF-1.7\n'), randomBytes(LIMITS.evidenceBytes - 9)]),
    AT_ONCE,
  ],
};

for (const [kind, make] of Object.entries(LARGEST)) {
  test(`many ${kind} at once stay under 700 MB, and a download goes on meanwhile`, async ({ company }) => {
    const { api, pid } = await company.serve({ REQUEST_TIMEOUT_SECONDS: '120' });
    const small = await api.upload('transaction_status', 'small.txt', 'small');
    const [name, bytes, count] = await make();

    const uploads = Array.from({ length: count }, () => upload(api, name, bytes));
    await Promise.race(uploads);
    expect(await (await api.raw('GET', `transaction_status/file/${small.file_name}`)).text()).toBe('small');
    expect((await Promise.all(uploads)).map(({ status }) => status)).toEqual(Array(count).fill(200));
    if (IS_FULL) console.log(`${count} ${kind}: ${Math.round(peakMb(pid))} MB at the most`);
    expect(peakMb(pid)).toBeLessThan(700);
  });
}

test('input past each limit is refused by a server that has 1 GB', async ({ company }) => {
  const { api } = await company.serve({}, `ulimit -d ${1024 * 1024}; exec "$@"`);
  const shipment = await createShipment(api);
  const list = (length, each = (at) => `N${at}`) => Array.from({ length }, (_, at) => each(at));
  const update = (input) => () => api.post(`transaction/update/${shipment.id}`, input);
  const image = (bytes) => () => api.post('banner/update/1', formOf({ image: new File([bytes], 'a.jpg') }));
  const sheet = (content) => () => importFile(api, 'transaction', content);
  const tooMuch = (bytes) => Buffer.alloc(bytes + 1, 'a');
  const headings = list(LIMITS.importColumns + 1);

  const cases = {
    'a JSON body': update({ remark: 'x'.repeat(LIMITS.jsonBytes) }),
    'a text': update({ bl: 'x'.repeat(LIMITS.textLength + 1) }),
    'a long text': update({ internal_note: 'x'.repeat(LIMITS.longTextLength + 1) }),
    'an address': update({ notify_emails: [`${'a.'.repeat(200_000)}a@example.com`] }),
    invoices: update({ invoices: list(50_000) }),
    containers: update({ containers: list(30_000, (at) => ({ number: `N${at}` })) }),
    'a bulk call': () =>
      api.post('transaction/bulk_publish', { ids: list(100_000, (at) => at + 1), publish: 1 }),
    'a page': () => api.get('transaction/datatables', { pagesize: LIMITS.pageSize + 1 }),
    filters: () =>
      api.get('transaction/datatables', { filters: list(LIMITS.filters + 1, () => ['id', '=', 1]) }),
    'a password': () => api.post('auth/login', { username: 'admin', password: 'x'.repeat(900_000) }),
    'a file': () => upload(api, 'a.txt', tooMuch(LIMITS.evidenceBytes)),
    'an image': image(tooMuch(LIMITS.imageBytes)),
    'the pixels of an image': image(await picture(10_000, 6_001).jpeg().toBuffer()),
    'a spreadsheet': sheet(tooMuch(LIMITS.importBytes)),
    'its rows': sheet(`${HEADINGS}\n${'B,I,S,C,A,FCL,2026-01-05,2026-01-19\n'.repeat(600_000)}`),
    'its columns': sheet(`${HEADINGS},${headings}\n${headings}`),
    'its cells': sheet(`${HEADINGS}\n${`${'1,'.repeat(900)}\n`.repeat(12_000)}`),
    'what it unpacks to': sheet(
      await workbookOf({ Sheet: [['BL Number']] }, { after: ' '.repeat(LIMITS.importUnpackedBytes + 1) }),
    ),
    'its parts': sheet(
      await zipped(Object.fromEntries(list(LIMITS.importParts + 1, (at) => [`${at}.xml`, '']))),
    ),
  };

  for (const [name, send] of Object.entries(cases)) {
    const startedAt = performance.now();
    const { status, message } = await send();
    const ms = performance.now() - startedAt;
    if (IS_FULL) console.log(`${name}: ${status} after ${Math.round(ms)} ms: ${message}`);
    expect.soft([400, 413, 422], `${name}: ${message}`).toContain(status);
    if (IS_FULL) expect.soft(ms, name).toBeLessThan(2_000);
  }
  await api.create('shipper', { name: 'Still there' });
});
