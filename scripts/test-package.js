import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install } from './prepare.js';
import { ROOT } from './run.js';
import { startServer } from './scratch-server.js';

/** Installs the package outside the checkout, from its packed file or with `--git` from the last commit, and tracks a shipment through it. */
install();
const folder = mkdtempSync(join(tmpdir(), 'haluan-package-'));
const run = (command, args, cwd, env) =>
  execFileSync(command, args, {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, ...env },
  });

try {
  // The SQLite that the checkout has is offered as a prebuilt binary, which spares compiling it again.
  const { version } = createRequire(import.meta.url)('better-sqlite3/package.json');
  const prebuilt = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  run(
    'tar',
    ['-czf', join(folder, prebuilt), 'build/Release/better_sqlite3.node'],
    join(ROOT, 'node_modules/better-sqlite3'),
  );

  const isFromGit = process.argv.includes('--git');
  if (!isFromGit) run('npm', ['pack', '--silent', '--pack-destination', folder], ROOT);
  const source = isFromGit
    ? `git+${pathToFileURL(ROOT)}`
    : `./${readdirSync(folder).find((name) => name.endsWith('.tgz'))}`;
  writeFileSync(
    join(folder, 'package.json'),
    JSON.stringify({ private: true, allowScripts: { 'better-sqlite3': true } }),
  );
  run('npm', ['install', '--no-audit', '--no-fund', '--prefer-offline', source], folder, {
    npm_config_better_sqlite3_local_prebuilds: folder,
  });
  for (const name of ['react', 'react-admin', 'vite'])
    assert(!existsSync(join(folder, 'node_modules', name)), `${name} was installed too.`);

  const server = await startServer({ shipments: 50, command: join(folder, 'node_modules/.bin/haluan') });
  try {
    const get = async (path, headers) => (await fetch(server.address + path, { headers })).text();
    assert.match(
      await get(`/track-shippment/detail?id=${server.exampleNumber}`),
      /Current status.*Booking Confirmed/s,
    );
    assert.match(await get(/\/assets\/[^"]+\.js/.exec(await get('/admin'))[0]), /createElement/);

    const login = {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ username: 'admin', password: server.password }),
    };
    const { token } = (await (await fetch(`${server.address}/api/auth/login`, login)).json()).data;
    assert.match(
      await get(`/api/transaction/export?search=${server.exampleNumber}`, {
        authorization: `Bearer ${token}`,
      }),
      /TRA\d+/,
    );
  } finally {
    await server.stop();
  }
  console.log(`The package ${isFromGit ? 'from git' : 'from its file'} installs, serves and tracks.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
