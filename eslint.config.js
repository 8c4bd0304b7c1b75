import js from '@eslint/js';
import reactHooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import typescript from 'typescript-eslint';
import { layers } from './scripts/layers.js';

const TESTS = ['**/*.test.*', '**/testing/**'];
const folders = (...names) => ({
  regex: `^(\\.\\./)+(${names.join('|')})(/|$)`,
  message: 'Imports run one way: see docs/architecture.md.',
});
const NODE = { regex: '^node:', message: 'This code also runs in the browser.' };
const REACT = { regex: '^(react|ra-|@mui/|notistack)', message: 'This code also runs on the server.' };
const ADMIN_LIBRARIES = {
  regex: '^(react-admin|ra-|@mui/|@emotion/)',
  message: 'The public site stays light.',
};
const forbid = (files, patterns, ignores = []) => ({
  files,
  ignores: [...TESTS, ...ignores],
  rules: { '@typescript-eslint/no-restricted-imports': ['error', { patterns }] },
});

export default defineConfig(
  globalIgnores(['dist', 'data', 'demo-data', 'dev-data', 'test-results']),
  js.configs.recommended,
  typescript.configs.strict,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: 'error',
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['{contract,i18n,public-site,resources,server,src}/**/*.{ts,tsx}'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true } },
    rules: {
      '@typescript-eslint/no-floating-promises': 'error',
      '@typescript-eslint/await-thenable': 'error',
    },
  },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['{src,public-site}/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },
  {
    files: ['public-site/**'],
    ignores: TESTS,
    rules: {
      'no-restricted-globals': [
        'error',
        { name: 'Date', message: 'The server keeps a page while its API answers stay the same.' },
      ],
    },
  },

  layers().map((config) => ({ ...config, ignores: TESTS })),
  forbid(['{contract,i18n}/**'], [NODE, REACT, folders('src', 'public-site', 'server', 'resources')]),
  forbid(['resources/**'], [NODE, REACT, folders('src', 'public-site', 'server')]),
  forbid(['src/**'], [NODE, folders('server', 'public-site')], ['src/main.tsx']),
  forbid(['server/**'], [REACT, folders('src', 'public-site')], ['server/features/site/**']),
  forbid(['server/features/site/**'], [ADMIN_LIBRARIES, folders('src')]),
  forbid(
    ['public-site/**'],
    [NODE, ADMIN_LIBRARIES, folders('src', 'server'), { ...folders('resources'), allowTypeImports: true }],
  ),
);
