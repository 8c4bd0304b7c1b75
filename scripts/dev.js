import { existsSync, rmSync } from 'node:fs';
import { relative, sep } from 'node:path';
import { parseArgs } from 'node:util';
import { adminPassword } from './admin-password.js';
import { DEV_DATA, whyNotOwnData } from './dev-data.js';
import { freePort } from './free-port.js';
import { install } from './prepare.js';
import { fail, ROOT } from './run.js';

/** Vite serves the pages on PORT and hands `/api` to a server that is rebuilt and restarted on each change. */

const SERVER_SOURCES =
  /^(contract|i18n|resources|server|src\/custom)\/(?!.*\.test\.).*\.(ts|tsx|js|jsx|cjs|svg)$/;
const HINT =
  'This is development data, so no step is needed. In the terminal, press d and Enter to drop what no schema claims, or ' +
  'n and Enter to start with new data. The flags --drop and --reset do the same: npm run dev -- --drop';

const { values: flags } = parseArgs({ options: { drop: { type: 'boolean' }, reset: { type: 'boolean' } } });
if (existsSync('.env')) process.loadEnvFile('.env');
const notOwn = whyNotOwnData(process.env);
const refusal =
  notOwn && `Only the data in ${DEV_DATA} can be dropped or reset, but ${notOwn}. Nothing has been changed.`;
if (refusal && (flags.drop || flags.reset)) fail(refusal);

install();
const { createServer } = await import('vite');
const { devServer } = await import('./dev-server.js');

const [host, port, apiPort] = [
  process.env.HOST || '127.0.0.1',
  Number(process.env.PORT || 3000),
  await freePort(),
];
const password = adminPassword(DEV_DATA);
const env = {
  LOG_LEVEL: 'warn',
  ...(!notOwn && { DAILY_BACKUP: 'off' }),
  ...process.env,
  ...(!notOwn && { DATA_DIR: DEV_DATA, ADMIN_PASSWORD: password.value }),
  HOST: '127.0.0.1',
  PORT: apiPort,
  PUBLIC_URL: `http://${host}:${port}`,
};

/** Why the server is not running, and whether the password has been printed. */
const state = { failure: undefined, hasGreeted: false };
const showFailure = (to) => to.send({ type: 'error', err: { message: state.failure, stack: '' } });

const api = devServer(env, (failure) => {
  const hadFailed = state.failure !== undefined;
  const hasCure = !notOwn && /Nothing has been changed|A newer release/.test(failure);
  state.failure = hasCure ? `${failure}\n\n${HINT}` : failure;
  if (hasCure) console.error(HINT);
  if (failure) return showFailure(pages.ws);
  if (hadFailed) {
    // Any update takes Vite's error off the page.
    pages.ws.send({ type: 'update', updates: [] });
    pages.ws.send('haluan:recovered');
  }
  if (notOwn || (state.hasGreeted && password.isRemembered())) return;
  if (!password.isRemembered()) password.remember();
  console.log(`Its data is in ${DEV_DATA}. ${password.describe()}`);
  state.hasGreeted = true;
});

const drop = (run) => run('dev-drop.js');
const reset = () => rmSync(DEV_DATA, { recursive: true, force: true });
const pathOf = (file) => relative(ROOT, file).replaceAll(sep, '/');

const pages = await createServer({
  clearScreen: false,
  server: {
    host,
    port,
    strictPort: true,
    proxy: { '/api/': `http://127.0.0.1:${apiPort}` },
    watch: { ignored: ['**/{dist,data,demo-data,dev-data}/**'] },
  },
  plugins: [
    {
      name: 'api-server',
      configureServer({ middlewares, watcher, ws }) {
        watcher.on('all', (_event, file) => SERVER_SOURCES.test(pathOf(file)) && api.restart());
        ws.on('connection', () => state.failure && showFailure(ws));
        // A call waits for the restart, so the browser never meets a server that is not there.
        middlewares.use('/api/', async (_request, response, next) => {
          const message = await api.settled();
          if (!message) return next();
          response
            .writeHead(503, { 'content-type': 'application/json' })
            .end(JSON.stringify({ message, data: null }));
        });
      },
    },
  ],
});
await pages.listen();
api.restart(flags.reset ? reset : flags.drop && drop);

function shortcut(key, description, change) {
  function action() {
    if (refusal) return console.error(refusal);
    api.restart(change);
    pages.ws.send({ type: 'full-reload' });
  }
  return { key, description, action };
}
pages.bindCLIShortcuts({
  customShortcuts: [
    shortcut('d', 'drop the tables and columns that no schema claims', drop),
    shortcut('n', 'start with new data', reset),
    { key: 'r', description: 'restart the API', action: () => api.restart() },
    { key: 'q', description: 'quit', action: quit },
  ],
});

function quit() {
  void api.stop().then(() => process.exit());
}
for (const signal of ['SIGINT', 'SIGTERM']) process.removeAllListeners(signal).on(signal, quit);
