import { readdir } from 'node:fs/promises';
import { afterEach, expect, test, vi } from 'vitest';
import { DAY_MS, HOUR_MS } from '../clock';
import { backUpIfDue, backupState, writeDailyBackup } from '../features/backup/daily';
import { PASSWORD } from '../testing/accounts';
import { ownServer } from '../testing/test-server';
import { FEATURES } from './features';
import { isClockSteady } from './steady-clock';

const START = Date.now();
const setDay = (day) => vi.useFakeTimers({ toFake: ['Date'], now: START + day * DAY_MS });
afterEach(() => vi.useRealTimers());

test.each([
  ['a server that keeps running', [0, 1, 2, 3, 4], [2, 3, 4]],
  ['one start 40 days ahead', [0, 1, 2, 42, 42.1, 2.2, 3.2, 4.3], [2, 4.3]],
  ['a server that really was off for 40 days', [0, 1, 2, 42, 43, 44], [2, 44]],
  ['a night without power', [0, 1, 2, 2.5], [2, 2.5]],
  ['a clock that began in 1970', [-20_000, 0, 1, 2], [2]],
])('%s erases only when its time has held', async (_case, days, erasingDays) => {
  const { haluan } = await ownServer();
  const erased = [];
  for (const day of days) {
    setDay(day);
    if (await isClockSteady(haluan)) erased.push(day);
  }
  expect(erased).toEqual(erasingDays);
});

test('the jobs that erase history, files and mail wait for a steady clock', async () => {
  const { haluan } = await ownServer();
  const jobs = FEATURES.flatMap((feature) => feature.scheduledJobs?.(haluan) ?? []);
  expect(jobs.filter(({ erases }) => erases).map(({ name }) => name)).toEqual([
    'sweep uploads',
    'forget expired history',
    'delete old mail',
    'forget old imports',
  ]);
});

test('after a backup that is dated 40 days ahead, daily backups go on, and that one is the first to be removed', async () => {
  const { haluan } = await ownServer();
  const services = { ...haluan, config: { ...haluan.config, dailyBackup: true } };
  const backUp = () => backUpIfDue(services, () => writeDailyBackup(services));
  const archives = async () =>
    (await readdir(haluan.config.backupDir)).filter((name) => name.endsWith('.zip')).sort();
  setDay(40);
  await backUp();
  const [ahead] = await archives();

  setDay(0);
  expect(await backupState(services)).toMatchObject({ state: 'old', at: null });
  for (let day = 0; day < 7; day++) {
    setDay(day * 1.01);
    await backUp();
    expect(await backupState(services)).toMatchObject({ state: 'ok', at: new Date().toISOString() });
  }
  expect(await archives()).toHaveLength(7);
  expect(await archives()).not.toContain(ahead);
});

test('a lock-out and a session from a clock that was ahead do not last until then', async () => {
  const server = await ownServer({ env: { RATE_LIMITS: 'on' } });
  const signIn = (password) => server.visitor.post('auth/login', { username: 'admin', password });
  setDay(40);
  const ahead = await server.signIn('admin');
  for (let guess = 0; guess < 5; guess++) await signIn('wrong');
  expect((await signIn(PASSWORD)).status).toBe(429);

  setDay(HOUR_MS / DAY_MS);
  expect([(await signIn(PASSWORD)).status, (await ahead.get('auth/profile')).status]).toEqual([200, 401]);
});
