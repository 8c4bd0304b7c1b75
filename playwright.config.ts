import { defineConfig } from '@playwright/test';

const SWEEPS = ['every-route.spec.ts', 'stand-in.spec.ts'];

/** The tests start the built server themselves. `npm test` builds it, finds a browser and sets CHROME_PATH. */
export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'behaviour', testIgnore: SWEEPS },
    { name: 'sweeps', testMatch: SWEEPS },
  ],
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 90_000,
  expect: { timeout: 10_000 },
  reporter: 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    actionTimeout: 15_000,
    screenshot: 'only-on-failure',
    // Chromium keeps a download's name outside ASCII only under a locale that can spell it.
    launchOptions: { executablePath: process.env.CHROME_PATH, env: { ...process.env, LC_ALL: 'C.UTF-8' } },
  },
});
