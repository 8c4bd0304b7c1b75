import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { freePort } from './free-port.js';
import { install } from './prepare.js';

/** Vite serves the pages on PORT and hands `/api` to a server that is rebuilt and restarted on each change. */

const OUT_DIR = 'dist/dev/server';

install();
if (existsSync('.env')) process.loadEnvFile('.env');
const { build, createServer } = await import('vite');

const [host, port, apiPort] = [
  process.env.HOST || '127.0.0.1',
  Number(process.env.PORT || 3000),
  await freePort(),
];
const pages = await createServer({
  clearScreen: false,
  server: { host, port, strictPort: true, proxy: { '/api/': `http://127.0.0.1:${apiPort}` } },
});
await pages.listen();

let server;
let restarts = Promise.resolve();

async function stopServer() {
  if (server && server.exitCode === null && server.kill('SIGTERM')) await once(server, 'exit');
}

async function restartServer() {
  await stopServer();
  server = spawn(process.execPath, ['--enable-source-maps', `${OUT_DIR}/main.js`, 'serve'], {
    stdio: 'inherit',
    env: {
      LOG_LEVEL: 'warn',
      ...process.env,
      HOST: '127.0.0.1',
      PORT: apiPort,
      PUBLIC_URL: `http://${host}:${port}`,
    },
  });
}

const watcher = await build({ logLevel: 'warn', build: { ssr: true, outDir: OUT_DIR, watch: {} } });
watcher.on('event', ({ code }) => {
  if (code === 'BUNDLE_END') restarts = restarts.then(restartServer);
});

for (const signal of ['SIGINT', 'SIGTERM']) {
  process.removeAllListeners(signal).on(signal, () => void stopServer().then(() => process.exit()));
}
