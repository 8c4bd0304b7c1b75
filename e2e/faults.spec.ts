import { execSync } from 'node:child_process';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, test } from '@playwright/test';
import { scratchDatabase } from '../scripts/scratch-database.js';
import { seededRandom } from '../server/app/demo/random';
import { PASSWORD } from '../server/testing/accounts';
import { signIn } from '../server/testing/api-client';
import { createParties } from '../server/testing/shipments';
import { haluan, scratchFolder } from './support/built-server';
import { IS_FULL } from './support/fault-test';

const KILLS = IS_FULL ? 50 : 3;
const WRITERS = 4;

let folder, database, running, url, api;

async function start() {
  running = haluan(['serve'], folder.path, { DATABASE_URL: database.url, LOG_LEVEL: 'warn' });
  url = await running.listening();
}

test.beforeEach(async () => {
  [folder, database] = [scratchFolder(), await scratchDatabase()];
  await start();
  api = await signIn(() => url, 'admin', PASSWORD);
});

test.afterEach(async () => {
  await running.stop();
  await database.remove();
  folder.remove();
});

test(`${KILLS} kills during mixed writes lose nothing that was acknowledged, and leave nothing half done`, async () => {
  test.setTimeout(60_000 + KILLS * 10_000);
  const [random, parties] = [seededRandom(20_261_225), await createParties(api)];
  /** By B/L: how many steps of its life were acknowledged. One more may have happened unacknowledged. */
  const steps = new Map();

  async function live(bl, isDeleted) {
    const done = () => steps.set(bl, (steps.get(bl) ?? 0) + 1);
    const { id } = await api.create('transaction', {
      ...parties,
      bl,
      invoices: [`${bl}-A`, `${bl}-B`],
      containers: [{ number: `${bl}-C` }],
      etd: '2026-01-05',
      eta: '2026-01-19',
    });
    done();
    await api
      .create('transaction_status', { transaction_id: id, shippment_status_id: 5, date: '2026-01-05T10:00' })
      .then(done);
    await api
      .update('transaction', id, {
        etd: '2026-02-05',
        eta: '2026-02-19',
        invoices: [`${bl}-X`, `${bl}-Y`],
        publish: 1,
      })
      .then(done);
    if (isDeleted)
      await api.delete(`transaction/delete/${id}`).then(({ status }) => status === 200 && done());
  }

  for (let kill = 0; kill < KILLS; kill++) {
    const writers = Array.from({ length: WRITERS }, async (_, writer) => {
      try {
        for (let turn = 0; ; turn++)
          await live(`K${kill}W${writer}T${turn}${turn % 3 ? 'Z' : 'D'}`, turn % 3 === 0);
      } catch (error) {
        expect(error.message).toMatch(/fetch failed|terminated/);
      }
    });
    await sleep(random.between(200, 700));
    await running.stop('SIGKILL');
    await Promise.all(writers);
    await start();
  }

  const rows = await api.read('transaction');
  const stepsOf = (row) => 1 + Number(row.current_status_id !== null) + row.is_publish;
  for (const [bl, acknowledged] of steps) {
    const row = rows.find((each) => each.bl === bl);
    expect([acknowledged, acknowledged + 1], bl).toContain(row ? stepsOf(row) : bl.endsWith('D') && 4);
  }

  const statuses = await api.read('transaction_status');
  for (const { id, bl, invoices, containers, eta_history, is_publish, current_status_id } of rows) {
    const [endings, changes] = is_publish ? ['XY', 1] : ['AB', 0];
    expect(
      [invoices.map(({ invoice }) => invoice.at(-1)).join(''), containers.length, eta_history.length],
      bl,
    ).toEqual([endings, 1, changes]);
    expect(
      statuses.find(({ transaction_id }) => transaction_id === id)?.shippment_status_id ?? null,
      bl,
    ).toBe(current_status_id);
  }
  const count = (holds) => rows.filter(holds).length;
  const total = async (query) => (await api.read('transaction/datatables', query)).total_data;
  expect([await total({}), await total({ search: 'z-x' }), await total({ search: 'd-a' })]).toEqual([
    rows.length,
    count((row) => row.is_publish && row.bl.endsWith('Z')),
    count((row) => !row.is_publish && row.bl.endsWith('D')),
  ]);
  const dashboard = async (path) => (await api.read(path, { year: 2026 })).map((each) => each.total);
  expect((await dashboard('dashboard/chart')).slice(0, 2)).toEqual([
    count((row) => !row.is_publish),
    count((row) => row.is_publish),
  ]);
  expect((await dashboard('dashboard/list_by_status')).at(-1)).toBe(count((row) => !row.current_status_id));
  expect(steps.size).toBeGreaterThan(KILLS);
});

test('PostgreSQL is stopped and started again under a running server', async () => {
  test.skip(!process.env.TEST_POSTGRES_CONTROL, 'It needs a PostgreSQL that it may stop.');
  const control = (action) =>
    execSync(`${process.env.TEST_POSTGRES_CONTROL} ${action}`, { cwd: '/', stdio: 'ignore' });
  await api.create('shipper', { name: 'Before' });

  control('stop');
  const meanwhile = [
    await api.post('shipper/store', { name: 'Meanwhile' }),
    await api.get('ready'),
    await api.get('health'),
  ];
  control('start');
  expect(meanwhile).toMatchObject([
    { status: 503, message: 'The database does not answer.' },
    { status: 503 },
    { status: 200 },
  ]);

  await api.create('shipper', { name: 'After' });
  expect(await api.read('shipper')).toMatchObject([{ name: 'Before' }, { name: 'After' }]);
});
