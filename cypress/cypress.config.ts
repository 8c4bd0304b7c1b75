import { defineConfig } from 'cypress';

/** `npm run test:cypress` starts a server over an empty database, and gives its address and password. */
export default defineConfig({
  viewportWidth: 1440,
  viewportHeight: 900,
  defaultCommandTimeout: 10_000,
  screenshotsFolder: 'test-results/cypress',
  e2e: { specPattern: 'cypress/e2e/*.cy.ts', supportFile: false },
});
