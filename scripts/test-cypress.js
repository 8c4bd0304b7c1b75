import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build, install } from './prepare.js';
import { attempt, ROOT, run } from './run.js';

install();
build();
// The ordinary install leaves Cypress's binary out.
run('npx', ['cypress', 'install']);

const [folder, password] = [mkdtempSync(join(tmpdir(), 'haluan-')), randomUUID()];
const server = spawn(process.execPath, [join(ROOT, 'bin/haluan.js'), 'serve'], {
  cwd: folder,
  stdio: ['ignore', 'pipe', 'inherit'],
  env: { PORT: '0', ADMIN_PASSWORD: password, LOG_LEVEL: 'warn' },
});
const [announcement] = await once(server.stdout, 'data');
const [address] = /http:[^,]+/.exec(announcement);

const hasPassed = attempt('npx', ['cypress', 'run', '--config-file', 'cypress/cypress.config.ts'], {
  CYPRESS_BASE_URL: address,
  CYPRESS_password: password,
});
server.kill();
await once(server, 'exit');
rmSync(folder, { recursive: true, force: true });
process.exitCode = hasPassed ? 0 : 1;
