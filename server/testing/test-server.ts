import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

import { afterAll, afterEach, beforeAll, expect, onTestFinished } from 'vitest';
import { schemaFiles } from '../../resources';
import { createCatalogue } from '../../resources/define/catalogue';
import { scratchDatabase } from '../../scripts/scratch-database.js';
import { readConfig } from '../config';
import { currentSchema, openHaluan } from '../app/haluan';
import { createApp } from '../app/create-app';
import { inProcessRunner } from '../app/worker-pool';
import { createLog } from '../log';
import { createStaff, PASSWORD } from './accounts';
import { checkAnswers } from './answer-check';
import { apiClient, signIn } from './api-client';

/** With this set, every test gets a PostgreSQL database of its own instead of a SQLite file. */
export const POSTGRES = process.env.TEST_DATABASE_URL;

/** An empty place for one company's data, as the variables that name it. */
export async function emptyStorage() {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'haluan-'));
  const database = await scratchDatabase();
  return {
    env: { DATA_DIR, DATABASE_URL: database.url },
    async remove() {
      await rm(DATA_DIR, { recursive: true, force: true });
      await database.remove();
    },
  };
}

/** The real server on a real port. `resources` and `steps` are added to the project's own. */
function testServer(initial) {
  let storage, app;
  const address = () => server.url;
  const server = {
    url: '',
    haluan: undefined,
    admin: undefined,
    visitor: apiClient(address),
    logLines: [],
    /** The answers that did not fit their declared call. Any of them fails the test. */
    mismatches: [],

    /** Starts, or starts again over the same data. */
    async start({ env = initial.env, resources = initial.resources ?? [], steps = [] } = {}) {
      await server.stop();
      storage ??= await emptyStorage();
      const config = readConfig({
        ...storage.env,
        ADMIN_PASSWORD: PASSWORD,
        RATE_LIMITS: 'off',
        DAILY_BACKUP: 'off',
        ...env,
      });
      const log = createLog('info', { write: (line) => server.logLines.push(line) });
      const added = Object.fromEntries(resources.map((resource) => [`${resource.name}.ts`, resource]));
      server.haluan = await openHaluan(config, log, {
        catalogue: createCatalogue({ ...schemaFiles(), ...added }),
        steps: [...currentSchema().steps, ...steps],
      });
      app = await createApp(server.haluan, { runJob: inProcessRunner(server.haluan) });
      checkAnswers(app, server.haluan.records.reader, server.mismatches);
      server.url = await app.listen({ host: '127.0.0.1', port: 0 });
      server.routes = app.apiRoutes;
      server.admin ??= await server.signIn('admin');
    },

    async stop() {
      app?.server.closeAllConnections();
      await app?.close();
      await server.haluan?.close();
      app = server.haluan = undefined;
    },

    async remove() {
      await server.stop();
      await storage?.remove();
    },

    signIn: (username, password = PASSWORD) => signIn(address, username, password),

    /** A signed-in client for a new user who holds just these permissions. */
    async staff(permissions, name?) {
      const { user, role } = await createStaff(server.admin, permissions, name);
      return { ...(await server.signIn(user.username)), user, role };
    },
  };
  return server;
}

function expectNoMismatches({ mismatches }) {
  expect([...new Set(mismatches.splice(0))], 'answers that differ from their declaration').toEqual([]);
}

/** One server for all the tests of a file or a `describe`. */
export function sharedServer(options = {}) {
  const server = testServer(options);
  beforeAll(() => server.start());
  afterEach(() => expectNoMismatches(server));
  afterAll(() => server.remove());
  return server;
}

/** A server for this test alone. */
export async function ownServer(options = {}) {
  const server = testServer(options);
  onTestFinished(() => server.remove());
  onTestFinished(() => expectNoMismatches(server));
  await server.start();
  return server;
}
