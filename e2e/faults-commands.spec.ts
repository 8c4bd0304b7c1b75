import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from '@playwright/test';
import { fakeS3 } from '../server/testing/fake-s3';
import { mailbox } from '../server/testing/mailbox';
import { SHORT_DEADLINE, test } from './support/fault-test';

const QUIET = { LOG_LEVEL: 'silent' };

test('a restore is refused beside a running server, and works once that has stopped', async ({ company }) => {
  const server = await company.serve();
  await server.api.create('shipper', { name: 'Backed up' });
  expect(await company.command(['backup', 'a.zip'])).toMatchObject({ code: 0 });
  await server.api.create('shipper', { name: 'Acknowledged' });

  const restore = () => company.command(['restore', 'a.zip', '--force'], QUIET);
  expect(await restore()).toEqual({
    code: 1,
    text: expect.stringMatching(/^A running Haluan.*Stop it first.*\n$/),
  });
  expect(await server.api.read('shipper')).toHaveLength(2);

  await server.stop('SIGKILL');
  expect(await restore()).toMatchObject({ code: 0 });
  expect(await (await company.serve()).api.read('shipper')).toMatchObject([{ name: 'Backed up' }]);
});

test('an import or a backup with a mistyped DATA_DIR starts no database', async ({ company }) => {
  writeFileSync(join(company.path, 'a.csv'), 'Name\nPT Satu');
  const env = { DATABASE_URL: '', DATA_DIR: 'dtaa' };
  for (const args of [
    ['import', 'shipper', 'a.csv', '--commit'],
    ['backup', 'a.zip'],
  ])
    expect(await company.command(args, env)).toEqual({
      code: 1,
      text: expect.stringMatching(/^There is no data in .*dtaa/),
    });
  expect((await company.command(['doctor'], env)).text).toMatch(/^mend +Database: +There is no data/);
  expect(existsSync(join(company.path, 'dtaa'))).toBe(false);
});

test('a backup that lacks files says so, and exits with 1', async ({ company }) => {
  await (await company.serve()).stop();
  rmSync(join(company.path, 'data/uploads'), { recursive: true });
  expect(await company.command(['backup', 'a.zip'])).toEqual({
    code: 1,
    text: expect.stringContaining('The backup lacks'),
  });
});

test('the doctor says in one line each what works and what to mend', async ({ company }) => {
  const [s3, box] = [company.own(await fakeS3()), mailbox()];
  company.own({ close: box.stop });
  const env = { ...s3.env, ...(await box.start()), ...SHORT_DEADLINE, DAILY_BACKUP: 'on' };
  const server = await company.serve({ ...env, DAILY_BACKUP: 'off' });
  async function doctor(more) {
    const { code, text } = await company.command(['doctor'], { ...env, PUBLIC_URL: server.url, ...more });
    return [code, ...text.trimEnd().split('\n')];
  }
  const lines = (...patterns) => patterns.map((pattern) => expect.stringMatching(pattern));

  expect(await doctor({})).toEqual([
    0,
    ...lines(
      /^ok +Database/,
      /^ok +Files/,
      /^ok +Mail/,
      /^(ok|note) +Backup folder/,
      /^ok +Clock/,
      /^note +Public address.*TLS/,
    ),
  ]);

  await Promise.all([server.stop(), box.stop()]);
  s3.misbehave = (_request, response) =>
    response.writeHead(403, { date: 'Mon, 05 Jan 2026 00:00:00 GMT' }).end();
  writeFileSync(join(company.path, 'file'), '');
  expect(await doctor({ BACKUP_DIR: 'file/backups' })).toEqual([
    1,
    ...lines(
      /^ok +Database/,
      /^mend +Files.*S3_SECRET_KEY/,
      /^mend +Mail.*SMTP_URL.*ECONNREFUSED/,
      /^mend +Backup folder.*BACKUP_DIR/,
      /^mend +Clock.*05 Jan 2026/,
      /^mend +Public address.*does not answer/,
    ),
  ]);
});
