import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { precompress, siteBudget } from './scripts/build-plugins.ts';
import { outlines } from './scripts/outline-plugin.ts';

/** `vite build` makes the site and the admin; `vite build --ssr` makes the server. */
export default defineConfig(({ isSsrBuild, mode }) => ({
  plugins: [outlines(), react(), !isSsrBuild && [siteBudget(), precompress()]],
  publicDir: false,

  // The server imports its own dependencies when it runs, and carries a copy of the rest. In development it imports all.
  ssr:
    isSsrBuild && mode !== 'development'
      ? { noExternal: true, external: Object.keys(manifest.dependencies) }
      : {},
  define: isSsrBuild ? { 'process.env.NODE_ENV': '"production"' } : {},

  build: isSsrBuild
    ? {
        outDir: 'dist/server',
        target: 'node20',
        sourcemap: true,
        assetsInlineLimit: 0,
        rolldownOptions: {
          input: [
            'server/app/cli/main.ts',
            'server/app/worker.ts',
            ...(mode === 'development' ? ['server/app/cli/dev-drop.ts'] : []),
          ],
          output: { chunkFileNames: '[name]-[hash].js' },
        },
      }
    : {
        outDir: 'dist/client',
        // The server draws pages whose code comes later, so their styles have to be there from the start.
        cssCodeSplit: false,
        modulePreload: { polyfill: false },
        assetsInlineLimit: 0,
        chunkSizeWarningLimit: 1500,
      },

  test: {
    testTimeout: 30_000,
    hookTimeout: 60_000,
    unstubGlobals: true,
    // In development, react-admin logs every failed call, and tests provoke many.
    onConsoleLog: (log) => !log.startsWith('ApiError'),
    expect: { poll: { timeout: 20_000 } },
    // By default one core is left idle, which of two is half.
    maxWorkers: '100%',
    // Rendering in jsdom makes many short-lived objects. With room for them, Node collects garbage less often.
    // From version 25, Node has a `localStorage` of its own, which would hide that of jsdom.
    execArgv: [
      '--max-semi-space-size=64',
      ...('Storage' in globalThis ? ['--no-experimental-webstorage'] : []),
    ],
    projects: [
      {
        extends: true,
        // The server keeps no company's data in modules, so its test files can share them.
        test: {
          name: 'server',
          isolate: false,
          include: ['{server,resources,contract,i18n,scripts}/**/*.test.{ts,js}'],
        },
      },
      { extends: true, test: { name: 'admin', isolate: false, include: ['src/**/*.test.ts'] } },
      {
        extends: true,
        test: {
          name: 'dom',
          isolate: false,
          include: ['{src,public-site}/**/*.test.tsx'],
          environment: 'jsdom',
        },
      },
    ],
  },
}));
