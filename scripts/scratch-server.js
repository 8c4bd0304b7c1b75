import { execFileSync, spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { cpSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { ROOT } from './run.js';
import { scratchDatabase } from './scratch-database.js';

const THIS_VERSION = join(ROOT, 'bin/haluan.js');
const newFolder = () => mkdtempSync(join(tmpdir(), 'haluan-'));

/** A folder for one company's data, filled with so many sample shipments, from which the built server can be started. */
export async function scratchCompany({
  shipments,
  env: more,
  node = process.execPath,
  command = THIS_VERSION,
} = {}) {
  const database = await scratchDatabase();
  const cwd = newFolder();

  const env = {
    PORT: '0',
    ADMIN_PASSWORD: randomUUID(),
    LOG_LEVEL: 'warn',
    DATABASE_URL: database.url,
    ...more,
  };
  const fill = [command, 'demo', '--shipments', String(shipments)];
  const filled = shipments
    ? execFileSync(node, fill, { cwd, env, stdio: ['ignore', 'pipe', 'inherit'] })
    : '';
  // A table that was only just filled has no statistics yet.
  await database.run('vacuum analyze');
  return companyIn({
    database,
    cwd,
    env,
    node,
    command,
    exampleNumber: /One to track is (\w+)/.exec(filled)?.[1],
  });
}

function companyIn(company) {
  const { database, cwd, env, node, command, exampleNumber } = company;
  return {
    async serve() {
      const server = spawn(node, [command, 'serve'], {
        cwd,
        env,
        stdio: ['ignore', 'pipe', 'inherit'],
      });
      const kill = () => server.kill();
      process.once('exit', kill);
      return {
        address: await addressOf(server),
        pid: server.pid,
        password: env.ADMIN_PASSWORD,
        exampleNumber,
        async stop() {
          process.off('exit', kill);
          kill();
          await once(server, 'exit');
        },
      };
    },
    /** Copies the data into another company, which this version serves. No server may be running. */
    async copy() {
      const copied = { database: await database.copy(), cwd: newFolder() };
      cpSync(cwd, copied.cwd, { recursive: true });
      return companyIn({
        ...company,
        ...copied,
        command: THIS_VERSION,
        env: { ...env, DATABASE_URL: copied.database.url },
      });
    },
    async remove() {
      rmSync(cwd, { recursive: true, force: true });
      await database.remove();
    },
  };
}

/** Waits until a server says where it listens. Whatever it prints before that, as during an upgrade, is passed on. */
async function addressOf({ stdout }) {
  for await (const line of createInterface(stdout)) {
    const address = /^Haluan is at ([^,]+)/.exec(line)?.[1];
    if (address) return address;
    console.log(line);
  }
  throw new Error('The server ended before it listened.');
}

/** The built server on a free port, over a database that goes when it stops. */
export async function startServer(options) {
  const company = await scratchCompany(options);
  const server = await company.serve();
  return { ...server, stop: () => server.stop().then(company.remove) };
}
