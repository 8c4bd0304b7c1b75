import { defineConfig } from '@playwright/test';

const specs = (...names: string[]) => names.map((name) => `${name}.spec.ts`);
/** What most changes touch. With Vitest, these keep `npm test` under five minutes on two cores. */
const CORE = specs('journeys', 'tracking');
const SWEEPS = specs('every-route', 'stand-in');

/** The tests start the built server themselves. `npm test` builds it, finds a browser and sets CHROME_PATH. */
export default defineConfig({
  testDir: 'e2e',
  projects: [
    { name: 'core', testMatch: CORE },
    { name: 'browser', testIgnore: [...CORE, ...SWEEPS] },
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
