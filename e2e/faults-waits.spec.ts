import { once } from 'node:events';
import { readdir, writeFile } from 'node:fs/promises';
import { get } from 'node:http';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@playwright/test';
import pg from 'pg';
import { loadSqlite } from '../server/db/sqlite-library';
import { formOf } from '../server/testing/api-client';
import { fakeS3 } from '../server/testing/fake-s3';
import { importFile } from '../server/testing/spreadsheets';
import { unreliableProxy } from '../server/testing/unreliable-proxy';
import { expectToGiveUp, expectToStop, SHORT_DEADLINE, test, TIMEOUT_SECONDS } from './support/fault-test';

const POSTGRES = process.env.TEST_DATABASE_URL;
const PATIENCE = { timeout: (TIMEOUT_SECONDS + 10) * 1000 };
const names = async (api) => (await api.read('shipper')).map(({ name }) => name);
const readyStatus = async (api) => (await api.get('ready')).status;

/** Takes the write lock as another program would. */
async function holdWriteLock({ databaseUrl, path }) {
  if (!POSTGRES) {
    const sqlite = new (loadSqlite().Library)(join(path, 'data/haluan.sqlite'));
    sqlite.exec('pragma cache_size = 1; begin immediate');
    return { run: async (sql) => sqlite.exec(sql), release: () => sqlite.close() };
  }
  const client = new pg.Client(databaseUrl);
  await client.connect();
  await client.query(`select pg_advisory_lock(${0x48414c55})`);
  return { run: (sql) => client.query(sql), release: () => client.end() };
}

test.describe('PostgreSQL', () => {
  test.skip(!POSTGRES, 'It needs PostgreSQL.');

  async function behindProxy(company) {
    const proxy = company.own(await unreliableProxy(company.databaseUrl));
    return { proxy, server: await company.serve({ ...SHORT_DEADLINE, DATABASE_URL: proxy.url }) };
  }

  test('a connection that goes silent in a save stops no process for good', async ({ company }) => {
    const { proxy, server } = await behindProxy(company);
    const other = await company.serve();
    const silenced = proxy.failAt('Silenced', 'silence');
    const refused = expectToGiveUp(server.api.post('shipper/store', { name: 'Silenced' }));
    await silenced;
    await expect.poll(() => readyStatus(server.api), { ...PATIENCE, intervals: [50] }).toBe(503);
    await refused;
    expect(server.output.stderr).toMatch(/The time ran out while waiting for/);

    await other.api.create('shipper', { name: 'Elsewhere' });
    await server.api.create('shipper', { name: 'Afterwards' });
    expect([await names(server.api), await readyStatus(server.api)]).toEqual([
      ['Elsewhere', 'Afterwards'],
      200,
    ]);
  });

  test('when every connection is silent, calls and pages give up, and the server still stops', async ({
    company,
  }) => {
    const { proxy, server } = await behindProxy(company);
    proxy.isSilent = true;
    const { api, url } = server;
    await expectToGiveUp(
      api.get('ready'),
      api.get('public/tracking', { id: 'BL123456' }),
      fetch(`${url}/track-shippment/detail?id=BL123456`),
      ...Array.from({ length: 20 }, (_, at) => api.post('shipper/store', { name: `Waiting ${at}` })),
    );
    proxy.isSilent = false;
    await expect.poll(async () => (await api.get('shipper')).data, PATIENCE).toEqual([]);

    const silenced = proxy.failAt('Silenced', 'silence');
    api.post('shipper/store', { name: 'Silenced' }).catch(() => undefined);
    await silenced;
    await expectToStop(server);
  });

  test('an export or a start whose connection goes silent gives up as soon as a request does', async ({
    company,
  }) => {
    const { proxy, server } = await behindProxy(company);
    void proxy.failAt('"shipper"', 'silence');
    await expectToGiveUp(server.api.raw('GET', 'shipper/export'));

    await server.stop();
    void proxy.failAt('"ledger"', 'silence');
    const env = { ...SHORT_DEADLINE, DATABASE_URL: proxy.url, LOG_LEVEL: 'silent' };
    expect(await company.command(['serve'], env)).toEqual({
      code: 1,
      text: expect.stringMatching(/^Cannot use the database.*\n$/),
    });
  });

  test('queries that were given up do not stay on the server, and a database that only reads is not ready', async ({
    company,
  }) => {
    const { api } = await company.serve(SHORT_DEADLINE);
    const { run, release } = await holdWriteLock(company);
    await run('begin; lock table shipper');
    await expectToGiveUp(...[1, 2, 3].map(() => api.get('shipper/show/1')));
    await expect
      .poll(
        async () =>
          (await run("select 1 from pg_locks where relation = 'shipper'::regclass and not granted")).rows,
      )
      .toEqual([]);

    await run('commit');
    await run(
      `alter database ${new URL(company.databaseUrl).pathname.slice(1)} set default_transaction_read_only = on`,
    );
    await run(
      'select pg_terminate_backend(pid, 5000) from pg_stat_activity where datname = current_database() and pid <> pg_backend_pid()',
    );
    await release();
    await expectToGiveUp(api.post('shipper/store', { name: 'On a replica' }));
    expect([await readyStatus(api), await readyStatus(api)]).toEqual([503, 503]);
  });

  test('a reset is 503, and a commit whose answer was lost is not stored again under its key', async ({
    company,
  }) => {
    const { proxy, server } = await behindProxy(company);
    const save = (name) => server.api.call('POST', 'shipper/store', { name }, { 'idempotency-key': name });
    void proxy.failAt('Reset', 'reset');
    await expectToGiveUp(save('Reset'));

    const committing = proxy.failAt('Committed', 'open').then(() => proxy.failAt('commit', 'lose answer'));
    await expectToGiveUp(save('Committed'));
    await committing;
    expect(await save('Committed')).toMatchObject({ status: 201, data: { name: 'Committed' } });
    expect(await names(server.api)).toEqual(['Committed']);
  });
});

test('waits for a lock that another program holds do not add up, and nothing is stored later', async ({
  company,
}) => {
  const server = await company.serve(SHORT_DEADLINE);
  const { api } = server;
  const holder = await holdWriteLock(company);

  await expectToGiveUp(...[1, 2, 3, 4].map((at) => api.post('shipper/store', { name: `In line ${at}` })));
  expect(server.output.stderr).toContain("waiting for the database's write lock");
  expect([await names(api), await readyStatus(api)]).toEqual([[], 503]);

  await holder.release();
  expect(await readyStatus(api)).toBe(200);
  await api.create('shipper', { name: 'Afterwards' });
  expect(await names(api)).toEqual(['Afterwards']);
});

test('a long import makes saves give up, and the server stays ready', async ({ company }) => {
  const { api } = await company.serve(SHORT_DEADLINE);
  const holder = await holdWriteLock(company);
  await holder.run('create table pages (content text)');
  const page = POSTGRES ? "'x'" : 'randomblob(100000)';
  let isDone = false;
  const working = (async () => {
    while (!isDone) await holder.run(`insert into pages values (${page})`).then(() => sleep(100));
  })();

  await expectToGiveUp(api.post('shipper/store', { name: 'Meanwhile' }));
  expect(await readyStatus(api)).toBe(200);
  isDone = true;
  await working.then(holder.release);
});

test('S3 that hangs is given up on, holds no connection, and does not keep the server from stopping', async ({
  company,
}) => {
  const s3 = company.own(await fakeS3());
  const server = await company.serve({ ...s3.env, ...SHORT_DEADLINE });
  const upload = () =>
    server.api.post('transaction_status/upload', formOf({ file: new File(['%PDF-1.7'], 'a.pdf') }));
  const { file_name } = (await upload()).data;
  const download = () => server.api.raw('GET', `transaction_status/file/${file_name}`);

  const held = [];
  s3.misbehave = ({ socket }) => held.push(socket.resume());
  await expectToGiveUp(upload(), download());
  expect(server.output.stderr).toContain('waiting for an answer from S3');
  await expect.poll(() => held.filter(({ destroyed }) => !destroyed), PATIENCE).toEqual([]);

  s3.misbehave = (_request, response) =>
    response.writeHead(200, { 'content-length': 8 }).write('%PDF') !== null;
  await expect((await download()).text()).rejects.toThrow();
  s3.misbehave = undefined;
  expect(await (await download()).text()).toBe('%PDF-1.7');

  const hanging = new Promise((resolve) => (s3.misbehave = () => !resolve()));
  download().catch(() => undefined);
  await hanging;
  await expectToStop(server);
});

test('downloads that stall keep nobody else from exporting', async ({ company }) => {
  const { api, url } = await company.serve();
  // The export has to be larger than what the sockets hold.
  const rows = Array.from({ length: 1_500 }, (_, at) => `Name ${at},${'x'.repeat(9_000)}`);
  await writeFile(join(company.path, 'a.csv'), `Title,Description\n${rows.join('\n')}`);
  expect(await company.command(['import', 'our_service', 'a.csv', '--commit'])).toMatchObject({ code: 0 });

  const headers = { authorization: `Bearer ${api.token}` };
  const stall = async () =>
    (await once(get(`${url}/api/our_service/export?format=csv`, { headers }), 'response'))[0];
  const stalled = await Promise.all([1, 2, 3].map(stall));
  const whole = await (await api.raw('GET', 'our_service/export?format=csv')).text();
  expect(whole).toContain('Name 1499');

  let length = 0;
  for await (const chunk of stalled[0]) length += chunk.length;
  expect(length).toBe(Buffer.byteLength(whole) + 3);
  for (const response of stalled) response.destroy();
});

test('an import that is cancelled leaves no file', async ({ company }) => {
  const { api, url } = await company.serve();
  const rows = Array.from({ length: 50_000 }, (_, at) => `Shipper ${at}`);
  const response = await fetch(`${url}/api/shipper/import`, {
    method: 'POST',
    headers: { authorization: `Bearer ${api.token}`, accept: 'application/x-ndjson' },
    body: formOf({ file: new File([`Name\n${rows.join('\n')}`], 'a.csv') }),
  });
  await response.body.cancel();
  await expect.poll(() => readdir(join(company.path, 'data/tmp'))).toEqual([]);
});

test('an import that takes longer than it may is stopped, and leaves the database free', async ({
  company,
}) => {
  const { api } = await company.serve({ IMPORT_TIMEOUT_SECONDS: '1' });
  const rows = Array.from({ length: 100_000 }, (_, at) => `Shipper ${at}`);
  expect(await importFile(api, 'shipper', `Name\n${rows.join('\n')}`, { commit: true })).toMatchObject({
    status: 503,
    message: expect.stringContaining('took longer'),
  });
  await api.create('shipper', { name: 'Afterwards' });
  expect(await names(api)).toEqual(['Afterwards']);
});
