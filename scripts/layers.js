import { readdirSync } from 'node:fs';
import { dirname, join, sep } from 'node:path';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';

/**
 * The folders of `server/`, from the top down. A file may import from its own folder and from those after it, types
 * included, so no two folders import each other.
 */
const SERVER = [
  'app/cli',
  'app',
  'app/demo',
  'app/seed',
  'app/upgrade',
  'rules',
  'features/openapi',
  'features/report',
  'features/setup',
  'features/customers',
  'features/shipments',
  'features/map',
  'features/spreadsheets',
  'features/spreadsheets/undo',
  'features/spreadsheets/import',
  'features/spreadsheets/reading',
  'features/spreadsheets/writing',
  'features/spreadsheets/cells',
  'features/merge',
  'features/views',
  'features/crud',
  'features/history',
  'features/mail',
  'features/accounts',
  'features/attachments',
  'features/backup',
  'features/site',
  'features',
  'http',
  'records',
  'records/fields',
  'records/core',
  'files',
  'db/upgrade',
  'db',
  '',
];

/** The same for `src/`. A folder that is not named here belongs to the nearest one above it that is. */
const ADMIN = [
  'app',
  'custom',
  'features/report',
  'features/settings',
  'features/dashboard',
  'features/customers',
  'features/shipments',
  'features/access',
  'features/account',
  'resource',
  'fields',
  'ui',
  'providers',
];

const SOURCE = /(?<!\.test)\.tsx?$/;

const ROOT = join(import.meta.dirname, '..');

/** The ESLint configurations that hold the layers of the server and the admin, and refuse import cycles at run time. */
export function layers() {
  return [layersOf('server', SERVER, '*'), layersOf('src', ['', ...ADMIN], '**')];
}

/** `depth` is `*` where each subfolder is a layer of its own, and `**` where it goes with its parent. */
function layersOf(top, names, depth) {
  const patterns = names.map((name) => join(top, name, name === '' ? '*' : depth));
  const isListed = (folder) =>
    names.some((name) => folder === name || (depth === '**' && name !== '' && folder.startsWith(`${name}/`)));
  const files = readdirSync(join(ROOT, top), { recursive: true }).filter((name) => SOURCE.test(name));
  const folders = files.map((name) => dirname(name).replaceAll(sep, '/').replace(/^\.$/, ''));
  const unlisted = folders.find((folder) => !isListed(folder) && folder !== 'testing');
  if (unlisted) throw new Error(`Add ${top}/${unlisted} to the folders in scripts/layers.js, at its layer.`);

  const zones = patterns.map((target, index) => ({
    target,
    from: [`${top}/testing/*`, ...patterns.slice(0, index)],
    message: 'Imports run only downwards: see the layers in docs/architecture.md.',
  }));
  const extensions = ['.ts', '.tsx'];

  return {
    files: [`${top}/**/*.{ts,tsx}`],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': extensions,
      'import-x/resolver-next': [createNodeResolver({ extensions })],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: ROOT, zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  };
}
