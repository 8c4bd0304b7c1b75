import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { expect, test as base } from '@playwright/test';
import { freePort } from '../scripts/free-port.js';
import { PASSWORD } from '../server/testing/accounts';
import { signIn } from '../server/testing/api-client';
import { AdminPage } from './support/admin-page';
import { haluan, runScript } from './support/built-server';
import { copyOfProject, npm } from './support/extended-project';

const test = base.extend({
  /** A copy of the project, whose scripts are stopped when the test ends. */
  project: async ({ browserName: _browserName }, use) => {
    const { path, remove } = copyOfProject();
    const started = [];
    await use({
      path,
      write: (file, text) => writeFileSync(join(path, file), text),
      run(script, args = [], env = {}) {
        started.push(runScript(join(path, 'scripts', script), args, path, env));
        return started.at(-1);
      },
    });
    await Promise.all(started.map((each) => each.stop()));
    remove();
  },
});
test.describe.configure({ timeout: 300_000 });
const SLOW = { timeout: 60_000 };

const VEHICLE = 'resources/shipping/vehicle.ts';
const vehicleWith = (fields) => `
import { defineResource, money, text, uniqueName } from '../define';
export default defineResource({
  name: 'vehicle', label: 'Vehicle', idPrefix: 'VH', menu: { icon: 'truck' }, fields: { name: uniqueName(), ${fields} },
});`;

test('a new or changed schema reaches the open page, and a renamed field needs no step', async ({
  page,
  project,
}) => {
  const env = { PORT: String(await freePort()) };
  let dev = project.run('dev.js', [], env);
  const url = await dev.listening();
  const admin = new AdminPage(page);
  await page.goto(`${url}/admin/login`, SLOW);
  await expect(page.locator('input[name=username]')).toBeVisible(SLOW);
  await admin.signIn('admin', PASSWORD);
  await expect(page.getByRole('heading', { name: 'Dashboard' })).toBeVisible(SLOW);
  const failedCalls = [];
  page.on('response', (response) => response.status() >= 500 && failedCalls.push(response.url()));

  project.write(VEHICLE, vehicleWith("driver: text({ label: 'Driver' })"));
  await page.getByRole('link', { name: 'Vehicle' }).click(SLOW);
  const api = await signIn(() => url, 'admin', PASSWORD);
  await api.create('vehicle', { name: 'B 9021 UEI', driver: 'Slamet' });
  const fee = "fee: money({ label: 'Fee', currency: 'IDR', default: 5000 })";
  project.write(VEHICLE, vehicleWith(`driver: text({ label: 'Driver' }), ${fee}`));
  await expect(admin.rows()).toHaveText([/B 9021 UEISlametRp 5,000/], SLOW);
  expect(failedCalls).toEqual([]);

  const overlay = page.locator('vite-error-overlay');
  project.write(VEHICLE, vehicleWith(`pilot: text({ label: 'Pilot' }), ${fee}`));
  await expect(overlay).toContainText('"vehicle.driver" that no schema claims', SLOW);
  await expect(overlay).toContainText('npm run dev -- --drop');
  project.write(VEHICLE, vehicleWith(`driver: text({ label: 'Chauffeur' }), ${fee}`));
  await expect(overlay).toHaveCount(0, SLOW);
  await expect(page.getByRole('columnheader', { name: 'Chauffeur' })).toBeVisible(SLOW);
  await expect(admin.rows()).toHaveText([/Slamet/], SLOW);

  await page.close();
  async function restartWith(flag) {
    await dev.stop();
    dev = project.run('dev.js', [flag], env);
    await dev.listening();
    return (await signIn(() => url, 'admin', PASSWORD)).read('vehicle');
  }
  project.write(VEHICLE, vehicleWith(`pilot: text({ label: 'Pilot' }), ${fee}`));
  expect(await restartWith('--drop')).toMatchObject([{ name: 'B 9021 UEI', pilot: null, fee: '5000.00' }]);
  expect(dev.output.stdout).toContain('Dropped vehicle.driver.');
  expect(await restartWith('--reset')).toEqual([]);
});

test("nothing is dropped or reset but development's own data", async ({ project }) => {
  const real = join(project.path, 'data');
  mkdirSync(real);
  project.write('data/haluan.sqlite', 'The real data');
  async function refusalOf(flag, env = {}) {
    const dev = project.run('dev.js', [flag], env);
    expect(await dev.exited).toBe(1);
    return dev.output.stderr;
  }

  for (const flag of ['--drop', '--reset']) {
    expect(await refusalOf(flag, { DATA_DIR: './data' })).toContain('but DATA_DIR is ./data.');
    expect(await refusalOf(flag, { DATABASE_URL: 'postgres:///haluan' })).toContain('DATABASE_URL is set');
  }
  project.write('.env', 'DATA_DIR=data');
  expect(await refusalOf('--reset')).toContain('but DATA_DIR is data.');
  rmSync(join(project.path, '.env'));
  symlinkSync(real, join(project.path, 'dev-data'));
  expect(await refusalOf('--reset')).toContain('is a link to other data');

  expect(readdirSync(real)).toEqual(['haluan.sqlite']);
  expect(readFileSync(join(real, 'haluan.sqlite'), 'utf8')).toBe('The real data');
});

test('the demo takes its password from ADMIN_PASSWORD, and does not print it', async ({ project }) => {
  const demo = project.run('demo.js');
  const url = await demo.listening();
  const api = await signIn(() => url, 'admin', PASSWORD);
  expect((await api.read('transaction/datatables')).total_data).toBe(400);
  expect(demo.output.stdout).not.toContain(PASSWORD);
});

test('start-up names the file and the cure of each mistake', async ({ project }) => {
  async function start() {
    await npm(['run', 'build'], project.path);
    return haluan(['serve'], project.path, {}, project.path);
  }
  project.write('src/custom/port.tsx', 'export const cells = { nmae: <b /> };');
  project.write('src/custom/shippers.tsx', 'export const rowActions = <b />;');
  const refused = await start();
  expect(await refused.exited).toBe(1);
  expect(refused.output.stderr).toMatch(
    /src\/custom\/port.tsx: cells has "nmae".*Choose one of id, name, code/,
  );
  expect(refused.output.stderr).toMatch(/src\/custom\/shippers.tsx: .*Rename it to shipper.tsx/);
  expect(existsSync(join(project.path, 'data'))).toBe(false);

  for (const name of ['port', 'shippers']) rmSync(join(project.path, `src/custom/${name}.tsx`));
  project.write(VEHICLE, vehicleWith("driver: text({ label: 'Driver' })").replace('name: uniqueName(),', ''));
  const warned = await start();
  await warned.listening().finally(() => warned.stop());
  expect(warned.output.stdout + warned.output.stderr).toMatch(
    /resources\/shipping\/vehicle.ts: .*import.*unique/,
  );
});
