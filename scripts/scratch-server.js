import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './run.js';

/** The built server on a free port, over a database that goes when it stops. */
export async function startServer({ withDemo = false } = {}) {
  const [cwd, password] = [mkdtempSync(join(tmpdir(), 'haluan-')), randomUUID()];
  const [command, env] = [
    join(ROOT, 'bin/haluan.js'),
    { PORT: '0', ADMIN_PASSWORD: password, LOG_LEVEL: 'warn' },
  ];
  const filled = withDemo ? execFileSync(process.execPath, [command, 'demo'], { cwd, env }) : '';

  const server = spawn(process.execPath, [command, 'serve'], {
    cwd,
    env,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const [announcement] = await once(server.stdout, 'data');
  return {
    address: /http:[^,]+/.exec(announcement)[0],
    password,
    exampleNumber: /One to track is (\w+)/.exec(filled)?.[1],
    async stop() {
      server.kill();
      await once(server, 'exit');
      rmSync(cwd, { recursive: true, force: true });
    },
  };
}
