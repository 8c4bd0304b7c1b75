import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from './run.js';
import { scratchDatabase } from './scratch-database.js';

/** A folder for one company's data, filled with so many sample shipments, from which the built server can be started. */
export async function scratchCompany({
  shipments,
  env: more,
  node = process.execPath,
  command = join(ROOT, 'bin/haluan.js'),
} = {}) {
  const database = await scratchDatabase();
  const [cwd, password] = [mkdtempSync(join(tmpdir(), 'haluan-')), randomUUID()];

  const env = { PORT: '0', ADMIN_PASSWORD: password, LOG_LEVEL: 'warn', DATABASE_URL: database.url, ...more };
  const fill = [command, 'demo', '--shipments', String(shipments)];
  const filled = shipments
    ? execFileSync(node, fill, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] })
    : '';
  // A table that was only just filled has no statistics yet.
  await database.run('vacuum analyze');

  return {
    async serve() {
      const server = spawn(node, [command, 'serve'], {
        cwd,
        env,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      process.once('exit', () => server.kill());
      const [announcement] = await once(server.stdout, 'data');
      return {
        address: /http:[^,]+/.exec(announcement)[0],
        pid: server.pid,
        password,
        exampleNumber: /One to track is (\w+)/.exec(filled)?.[1],
        async stop() {
          server.kill();
          await once(server, 'exit');
        },
      };
    },
    async remove() {
      rmSync(cwd, { recursive: true, force: true });
      await database.remove();
    },
  };
}

/** The built server on a free port, over a database that goes when it stops. */
export async function startServer(options) {
  const company = await scratchCompany(options);
  const server = await company.serve();
  return { ...server, stop: () => server.stop().then(company.remove) };
}
