import react from '@vitejs/plugin-react';
import { defineConfig } from 'vitest/config';

/** `vite build` makes the site and the admin; `vite build --ssr` makes the server. */
export default defineConfig(({ isSsrBuild }) => ({
  plugins: [react()],
  publicDir: false,

  // The server imports its own dependencies when it runs, and carries a copy of the rest.
  ssr: { noExternal: isSsrBuild ? ['@mdi/js'] : [] },

  build: isSsrBuild
    ? {
        outDir: 'dist/server',
        target: 'node20',
        sourcemap: true,
        rolldownOptions: { input: 'server/cli/main.ts' },
      }
    : { outDir: 'dist/client', assetsInlineLimit: 0, chunkSizeWarningLimit: 1500 },

  test: {
    testTimeout: 30_000,
    hookTimeout: 60_000,
    projects: [
      {
        extends: true,
        test: { name: 'server', include: ['{server,resources,contract,i18n,scripts}/**/*.test.{ts,js}'] },
      },
      {
        extends: true,
        test: {
          name: 'browser',
          include: ['{src,public-site}/**/*.test.{ts,tsx}'],
          environment: 'jsdom',
          server: { deps: { inline: [/react-admin|ra-|@mui|react-router/] } },
        },
      },
    ],
  },
}));
