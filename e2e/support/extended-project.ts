import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { ROOT, scratchFolder } from './built-server';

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
  'tsconfig.json',
  'vite.config.ts',
];

/** The code blocks of one language in a page of the manual. */
export function blocksIn(page, language) {
  const text = readFileSync(join(ROOT, 'docs', page), 'utf8');
  return [...text.matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, 'gs'))].map(([, block]) => block);
}

/** Builds a copy of the project to which these files, by path, have been added. */
export async function buildWith(files) {
  const copy = scratchFolder();
  for (const name of PROJECT) cpSync(join(ROOT, name), join(copy.path, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy.path, 'node_modules'), 'junction');
  for (const [path, text] of Object.entries(files))
    writeFileSync(join(copy.path, path), text, { flag: 'wx' });
  await promisify(execFile)('npm', ['run', 'build'], { cwd: copy.path, shell: process.platform === 'win32' });
  return copy;
}
