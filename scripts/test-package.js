import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { homedir, tmpdir } from 'node:os';
import { delimiter, dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { install } from './prepare.js';
import { ROOT } from './run.js';
import { startServer } from './scratch-server.js';

/**
 * Installs the package outside the checkout, from its packed file or with `--git` from the last commit, and tracks a
 * shipment through it. It does so on this Node, and on conda-forge's newest with npm 12 and no install script.
 */
install();
const scratch = mkdtempSync(join(tmpdir(), 'haluan-package-'));
const isFromGit = process.argv.includes('--git');
const run = (command, args, cwd, env) =>
  execFileSync(command, args, {
    cwd,
    stdio: ['ignore', 'ignore', 'inherit'],
    env: { ...process.env, ...env },
  });

try {
  if (!isFromGit) run('npm', ['pack', '--silent', '--pack-destination', scratch], ROOT);
  const source = isFromGit ? `git+${pathToFileURL(ROOT)}` : join(scratch, readdirSync(scratch)[0]);

  const needsScript = process.versions.node.startsWith('20.');
  await check(process.execPath, ['npm'], source, needsScript ? offerCompiledSqlite() : {});
  // An install from git builds the package, which is a script.
  if (!isFromGit)
    await check(currentNode(), ['npx', '--yes', 'npm@12'], source, { npm_config_ignore_scripts: 'true' });
} finally {
  rmSync(scratch, { recursive: true, force: true });
}

/** Offers the SQLite that the checkout has as a prebuilt binary, which spares compiling it again. */
function offerCompiledSqlite() {
  const { version } = createRequire(import.meta.url)('better-sqlite3/package.json');
  const prebuilt = `better-sqlite3-v${version}-node-v${process.versions.modules}-${process.platform}-${process.arch}.tar.gz`;
  run(
    'tar',
    ['-czf', join(scratch, prebuilt), 'build/Release/better_sqlite3.node'],
    join(ROOT, 'node_modules/better-sqlite3'),
  );
  return { npm_config_better_sqlite3_local_prebuilds: scratch };
}

function currentNode() {
  const prefix = join(process.env.XDG_CACHE_HOME ?? join(homedir(), '.cache'), 'haluan/node');
  const node = join(prefix, 'bin/node');
  if (!existsSync(node))
    run('micromamba', ['create', '-y', '-q', '-p', prefix, '-c', 'conda-forge', 'nodejs>=24']);
  return node;
}

async function check(node, [npm, ...npmArgs], source, env) {
  const version = execFileSync(node, ['--version'], { encoding: 'utf8' }).trim();
  const folder = mkdtempSync(join(scratch, 'install-'));
  const allowScripts = { 'better-sqlite3': version.startsWith('v20.') };
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, allowScripts }));
  const PATH = dirname(node) + delimiter + process.env.PATH;
  run(npm, [...npmArgs, 'install', '--no-audit', '--no-fund', '--prefer-offline', source], folder, {
    ...env,
    PATH,
  });
  for (const name of ['react', 'react-admin', 'vite'])
    assert(!existsSync(join(folder, 'node_modules', name)), `${name} was installed too.`);

  const server = await startServer({
    shipments: 50,
    node,
    command: join(folder, 'node_modules/.bin/haluan'),
  });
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
  console.log(
    `On Node ${version}, the package from ${isFromGit ? 'git' : 'its file'} installs, serves and tracks.`,
  );
}
