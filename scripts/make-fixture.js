import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { brotliCompressSync } from 'node:zlib';
import { build, install } from './prepare.js';
import { fail, ROOT } from './run.js';

/** Keeps the sample company as this release stores it, for every later release to open. */
const { version } = JSON.parse(readFileSync(join(ROOT, 'package.json'), 'utf8'));
const folder = join(ROOT, 'server/features/backup/fixtures', version);
if (existsSync(folder)) fail(`${folder} exists. The fixture of a release is never made again.`);

install();
build();
const cwd = mkdtempSync(join(tmpdir(), 'haluan-'));
const env = { ADMIN_PASSWORD: 'kapal api di selat sunda' };
const haluan = (...args) =>
  execFileSync(process.execPath, [join(ROOT, 'bin/haluan.js'), ...args], { cwd, env, stdio: 'inherit' });

mkdirSync(folder, { recursive: true });
haluan('demo', '--shipments', '60');
haluan('backup', join(folder, 'backup.zip'));
writeFileSync(
  join(folder, 'haluan.sqlite.br'),
  brotliCompressSync(readFileSync(join(cwd, 'data/haluan.sqlite'))),
);
rmSync(cwd, { recursive: true });
