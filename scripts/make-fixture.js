import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { addStaffWork } from './fixture-work.js';
import { build, install } from './prepare.js';
import { fail, ROOT } from './run.js';
import { scratchCompany } from './scratch-server.js';

/** Keeps the sample company as this release stores it, for every later release to open. */
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const folder = join(ROOT, 'server/features/backup/fixtures', version);
if (existsSync(folder)) fail(`${folder} exists. The fixture of a release is never made again.`);

install();
build();
const DATA_DIR = mkdtempSync(join(tmpdir(), 'haluan-'));
const env = {
  DATA_DIR,
  DATABASE_URL: '',
  ADMIN_PASSWORD: 'kapal api di selat sunda',
  DAILY_BACKUP: 'off',
  // Mail is queued only with a mail server. None is needed, since the server stops before the mail is due.
  SMTP_URL: 'smtp://127.0.0.1:2525',
  MAIL_FROM: 'office@example.com',
};
const company = await scratchCompany({ shipments: 60, env });
const server = await company.serve();
const given = await addStaffWork(server).finally(server.stop);

mkdirSync(folder, { recursive: true });
writeFileSync(join(folder, 'given.json'), `${JSON.stringify(given, null, 2)}\n`);
const backup = [join(ROOT, 'bin/haluan.js'), 'backup', join(folder, 'backup.zip')];
execFileSync(process.execPath, backup, { cwd: DATA_DIR, env, stdio: 'inherit' });
writeFileSync(
  join(folder, 'haluan.sqlite.br'),
  brotliCompressSync(readFileSync(join(DATA_DIR, 'haluan.sqlite'))),
);
await company.remove();
rmSync(DATA_DIR, { recursive: true });
