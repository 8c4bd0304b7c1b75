import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, scratchFolder } from './built-server';
import { apply } from './recipes';

const PROJECT = [
  'bin',
  'contract',
  'i18n',
  'public-site',
  'resources',
  'scripts',
  'server',
  'src',
  'index.html',
  'package.json',
  'package-lock.json',
  'tsconfig.json',
  'vite.config.ts',
];

/** The code blocks of one language in a page of the manual. */
export function blocksIn(page, language) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  return [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, block]) => block);
}

export function copyOfProject() {
  const copy = scratchFolder();
  for (const name of PROJECT) cpSync(join(ROOT, name), join(copy.path, name), { recursive: true });
  // Each package is linked by itself, so that the copy has a cache of its own for Vite.
  mkdirSync(join(copy.path, 'node_modules'));
  for (const name of readdirSync(join(ROOT, 'node_modules')).filter((each) => !each.startsWith('.vite')))
    symlinkSync(join(ROOT, 'node_modules', name), join(copy.path, 'node_modules', name));
  return copy;
}

/** Runs a command of npm in a copy, and fails with what it printed. */
export async function npm(args, root) {
  await promisify(execFile)('npm', args, { cwd: root, shell: process.platform === 'win32' }).catch(
    (error) => {
      throw new Error(`${error.message}\n${error.stdout}`);
    },
  );
}

/** A `project` fixture: a built copy of the project, to which these blocks have been applied. */
export function projectWith(blocks) {
  async function build({ browserName: _browserName }, use) {
    const copy = copyOfProject();
    apply(blocks, copy.path);
    await npm(['run', 'build'], copy.path);
    await use(copy.path);
    copy.remove();
  }
  return [build, { scope: 'worker', timeout: 240_000 }];
}
