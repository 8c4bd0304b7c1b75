import { writeFileSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { once } from 'node:events';
import { test as base, expect } from '@playwright/test';
import { PASSWORD } from '../server/testing/accounts';
import { signIn } from '../server/testing/api-client';
import { haluan, scratchFolder } from './support/built-server';

const test = base.extend({
  folder: async ({ browserName: _browserName }, use) => {
    const { path, remove } = scratchFolder();
    await use(path);
    remove();
  },
});

test('the first start prints a password once, and never logs it', async ({ folder }) => {
  const first = haluan(['serve'], folder, { ADMIN_PASSWORD: '' });
  const url = await first.listening();
  const [, password] = /shown only now: (\S+)/.exec(first.output.stdout);
  await signIn(() => url, 'admin', password);
  await first.stop();
  expect(first.output.stderr).not.toContain(password);
  expect(
    first.output.stderr
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line).msg),
  ).toEqual(expect.arrayContaining(['Started', 'Answered', 'Stopped']));

  const second = haluan(['serve'], folder, { ADMIN_PASSWORD: '' });
  await second.listening();
  await second.stop();
  expect(second.output.stdout).not.toContain('password');
});

test('SIGTERM lets a save that is under way finish, and exits with 0', async ({ folder }) => {
  let server = haluan(['serve'], folder);
  let url = await server.listening();
  const api = await signIn(() => url, 'admin', PASSWORD);
  const headers = {
    authorization: `Bearer ${api.token}`,
    'content-type': 'application/json',
    expect: '100-continue',
  };
  const saving = request(`${url}/api/shipper/store`, { method: 'POST', headers });
  await once(saving, 'continue');

  const exited = server.stop();
  await expect.poll(() => server.output.stderr).toContain('Stopping');
  saving.end('{"name": "Just In Time"}');
  const [response] = await once(saving, 'response');
  expect([response.resume().statusCode, await exited]).toEqual([201, 0]);

  server = haluan(['serve'], folder);
  url = await server.listening();
  expect(await api.read('shipper')).toMatchObject([{ name: 'Just In Time' }]);
  await server.stop();
});

for (const [settings, named] of [
  [{ PORT: 'eighty' }, 'PORT'],
  [{ ADMIN_PASSWORD: 'short' }, 'ADMIN_PASSWORD'],
  [{ DATA_DIR: '.env' }, 'DATA_DIR'],
  [{ TIME_ZONE: undefined }, 'TIME_ZONE'],
]) {
  test(`a bad ${named} stops start-up with one line that names it`, async ({ folder }) => {
    writeFileSync(join(folder, '.env'), 'TIME_ZONE=Nowhere\n');
    const { exited, output } = haluan(['serve'], folder, { TIME_ZONE: 'Asia/Makassar', ...settings });
    expect(await exited).toBe(1);
    expect(output.stderr).toMatch(new RegExp(`^.*${named}.*\\n$`));
  });
}

test('demo fills an empty database, and refuses one that holds data', async ({ folder }) => {
  const first = haluan(['demo', '--shipments', '30'], folder);
  expect([await first.exited, first.output.stdout]).toEqual([
    0,
    expect.stringContaining('Made 30 shipments'),
  ]);
  const second = haluan(['demo'], folder);
  expect([await second.exited, second.output.stderr]).toEqual([
    1,
    expect.stringContaining('needs an empty database'),
  ]);
});
