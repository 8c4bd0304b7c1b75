import { build, install } from './prepare.js';
import { attempt, run } from './run.js';
import { startServer } from './scratch-server.js';

install();
build();
// The ordinary install leaves Cypress's binary out.
run('npx', ['cypress', 'install']);

const server = await startServer();
const hasPassed = attempt('npx', ['cypress', 'run', '--config-file', 'cypress/cypress.config.ts'], {
  CYPRESS_BASE_URL: server.address,
  CYPRESS_password: server.password,
});
await server.stop();
process.exitCode = hasPassed ? 0 : 1;
