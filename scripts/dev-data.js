import { lstatSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { ROOT } from './run.js';

/** The folder in which `npm run dev` keeps its own data. It is the only data that it ever drops or resets. */
export const DEV_DATA = join(ROOT, 'dev-data');

/** Says why the data that these settings name is not development's own, or returns undefined if it is. */
export function whyNotOwnData({ DATA_DIR, DATABASE_URL }, folder = DEV_DATA) {
  if (DATABASE_URL) return 'DATABASE_URL is set';
  if (DATA_DIR && resolve(DATA_DIR) !== folder) return `DATA_DIR is ${DATA_DIR}`;
  const isLink = (path) => lstatSync(path, { throwIfNoEntry: false })?.isSymbolicLink();
  return [folder, join(folder, 'haluan.sqlite')].some(isLink)
    ? `${folder} is a link to other data`
    : undefined;
}
