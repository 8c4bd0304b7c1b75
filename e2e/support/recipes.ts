import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './built-server';

/** The code blocks of `docs/extending.md`, by the heading of their recipe. Each block's first line names its file. */
export const RECIPES = Object.fromEntries(
  readFileSync(join(ROOT, 'docs/extending.md'), 'utf8')
    .split(/^## /m)
    .slice(1)
    .map((section) => [
      section.slice(0, section.indexOf('\n')),
      [...section.matchAll(/^```(\w+)\n\/\/ (\S+)\n(.*?)^```/gms)].map(([, language, path, text]) => ({
        path,
        text,
        isDiff: language === 'diff',
      })),
    ]),
);

/** Does to the project in `root` what a reader of these blocks would. */
export function apply(blocks, root) {
  for (const { path, text, isDiff } of blocks) {
    const file = join(root, path);
    if (isDiff) writeFileSync(file, text.split('@@\n').reduce(patch, readFileSync(file, 'utf8')));
    else writeFileSync(file, text, { flag: 'wx' });
  }
}

function patch(source, hunk) {
  const without = (sign) => hunk.replace(new RegExp(`^[${sign}].*\n`, 'gm'), '').replace(/^./gm, '');
  const around = source.split(without('+'));
  if (around.length !== 2) throw new Error(`This hunk fits in ${around.length - 1} places:\n${hunk}`);
  return around.join(without('-'));
}
