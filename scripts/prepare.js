import { createHash } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { nodeVersionProblem } from '../bin/node-version.js';
import { fail, ROOT, run } from './run.js';

const SOURCES = ['contract', 'i18n', 'public-site', 'resources', 'server', 'src'];
const BUILD_SETTINGS = [
  'index.html',
  'vite.config.ts',
  'scripts/build-plugins.ts',
  'scripts/outline-plugin.ts',
  'package.json',
  'package-lock.json',
  '.env',
];

/** Installs the packages, unless those of this lock file are there already. */
export function install() {
  const problem = nodeVersionProblem();
  if (problem) fail(problem);

  // A native module works only with the Node that it was compiled for.
  unlessFresh('node_modules/.installed', ['package-lock.json'], process.versions.modules, () => {
    // Only Node 20's SQLite needs an install script.
    const needsScripts = process.versions.node.startsWith('20.');
    console.log(
      `Installing packages.${needsScripts ? ' If SQLite has to be compiled, this takes about three minutes, once.' : ''}`,
    );
    run('npm', ['ci', '--include=dev', ...(needsScripts ? [] : ['--ignore-scripts'])], {
      CYPRESS_INSTALL_BINARY: '0',
    });
  });
}

/** Builds the site, the admin and the server, unless nothing that goes into them has changed. */
export function build() {
  const variables = JSON.stringify(Object.entries(process.env).filter(([name]) => name.startsWith('VITE_')));
  unlessFresh('dist/.built', [...SOURCES, ...BUILD_SETTINGS], variables, () => {
    console.log('Building.');
    run('npm', ['run', '--silent', 'build'], { NODE_ENV: 'production' });
  });
}

function unlessFresh(stamp, inputs, extra, make) {
  const hash = createHash('sha256').update(extra);
  for (const file of inputs.flatMap(filesIn)) hash.update(file).update(readFileSync(join(ROOT, file)));
  const fingerprint = hash.digest('hex');
  const path = join(ROOT, stamp);
  if (existsSync(path) && readFileSync(path, 'utf8') === fingerprint) return;
  make();
  writeFileSync(path, fingerprint);
}

function filesIn(path) {
  const found = statSync(join(ROOT, path), { throwIfNoEntry: false });
  if (!found?.isDirectory()) return found && !path.includes('.test.') ? [path] : [];
  return readdirSync(join(ROOT, path))
    .sort()
    .flatMap((name) => filesIn(join(path, name)));
}
