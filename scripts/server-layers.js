import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { createNodeResolver, importX } from 'eslint-plugin-import-x';

/**
 * The folders of `server/`, from the top down. A file may import from its own folder and from those after it, types
 * included, so no two folders import each other.
 */
const FOLDERS = [
  'app/cli',
  'app',
  'app/demo',
  'app/seed',
  'app/upgrade',
  'rules',
  'features/openapi',
  'features/shipments',
  'features/spreadsheets',
  'features/spreadsheets/import',
  'features/spreadsheets/reading',
  'features/spreadsheets/writing',
  'features/spreadsheets/cells',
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
].map((folder) => join('server', folder));

const SOURCE = /(?<!\.test)\.tsx?$/;

/** The ESLint configuration that holds the server's layers, and refuses import cycles at run time. */
export function serverLayers(root = join(import.meta.dirname, '..')) {
  const files = readdirSync(join(root, 'server'), { recursive: true }).filter((name) => SOURCE.test(name));
  const folders = new Set(files.map((name) => join('server', name, '..')));
  const unlisted = [...folders].find((folder) => !FOLDERS.includes(folder) && folder !== 'server/testing');
  if (unlisted) throw new Error(`Add ${unlisted} to the folders in scripts/server-layers.js, at its layer.`);

  const zones = FOLDERS.map((folder, index) => ({
    target: `${folder}/*`,
    from: ['server/testing', ...FOLDERS.slice(0, index)].map((above) => `${above}/*`),
    message: 'Imports run only downwards: see the layers in docs/architecture.md.',
  }));
  const extensions = ['.ts', '.tsx'];

  return {
    files: ['server/**/*.{ts,tsx}'],
    plugins: { 'import-x': importX },
    settings: {
      'import-x/extensions': extensions,
      'import-x/resolver-next': [createNodeResolver({ extensions })],
    },
    rules: {
      'import-x/no-restricted-paths': ['error', { basePath: root, zones }],
      'import-x/no-cycle': ['error', { ignoreExternal: true }],
    },
  };
}
