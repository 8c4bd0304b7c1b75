import { existsSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import type { FastifyInstance } from 'fastify';
import { schemaFiles } from '../../../resources';
import { createCatalogue } from '../../../resources/define/catalogue';
import { findWarnings } from '../../../resources/define/mistakes';
import type { Config } from '../../config';
import { tlsWarning } from '../../features/mail/smtp';
import type { Log } from '../../log';
import { createApp } from '../create-app';
import { customOutlines, findCustomMistakes } from '../custom-mistakes';
import { workerPool } from '../worker-pool';
import { StartupError } from '../../refusal';
import { openFromEnvironment } from './open';

/** Running requests get this long to finish after a stop signal. */
const GRACE_MS = 10_000;
/** What is still open this long after that, such as a connection that has gone silent, is left behind. */
const CLOSING_MS = 3_000;

/** Runs `haluan serve`, which listens until SIGTERM or SIGINT and then shuts down gracefully. */
export async function serve(): Promise<void> {
  checkSchemas();
  const haluan = await openFromEnvironment();
  try {
    // The built client is beside the built server. In development there is none, and Vite serves the pages.
    const clientDir = fileURLToPath(new URL(/* @vite-ignore */ '../client', import.meta.url));
    const runJob = workerPool(new URL(/* @vite-ignore */ './worker.js', import.meta.url), haluan.config);
    const app = await createApp(haluan, { clientDir: existsSync(clientDir) ? clientDir : undefined, runJob });
    const warning = tlsWarning(haluan.config);
    if (warning) haluan.log.warn(warning);
    const stopping = stopSignal();
    const listening = await listen(app, haluan.config);
    const address = haluan.config.publicUrl ?? listening;
    haluan.log.info({ address: listening }, 'Started');
    console.log(`Haluan is at ${address}, and its back office at ${address}/admin`);

    haluan.log.info({ signal: await stopping }, 'Stopping');
    const graceMs = Math.min(GRACE_MS, haluan.config.timeoutMs.request);
    exitAfter(graceMs + CLOSING_MS, haluan.log);
    await closeGracefully(app, graceMs);
  } finally {
    await haluan.close();
  }
  haluan.log.info('Stopped');
}

/** Tells a maintainer's mistakes before the database is changed. */
function checkSchemas(): void {
  const files = schemaFiles();
  // What is wrong with the schemas comes first, since the custom files are checked against them.
  createCatalogue(files);
  const mistakes = findCustomMistakes(customOutlines(), files);
  for (const warning of findWarnings(files)) console.warn(warning);
  if (mistakes.length > 0) throw new StartupError(mistakes.join('\n'));
}

/** The signal listeners are never removed, because npm repeats a Ctrl+C that the terminal has already delivered. */
function stopSignal(): Promise<NodeJS.Signals> {
  return new Promise((resolve) => process.on('SIGTERM', resolve).on('SIGINT', resolve));
}

async function listen(app: FastifyInstance, { host, port }: Config): Promise<string> {
  try {
    return await app.listen({ host, port });
  } catch (error) {
    if (!(error instanceof Error && 'syscall' in error)) throw error;
    throw new StartupError(`Cannot listen on HOST ${host} and PORT ${port}: ${error.message}.`);
  }
}

/** This is as safe as a kill: every save that was answered is stored, and no other is half done. */
function exitAfter(ms: number, log: Log): void {
  const timer = setTimeout(() => {
    log.warn('Stopped without waiting for what does not answer');
    process.exit();
  }, ms);
  timer.unref();
}

async function closeGracefully(app: FastifyInstance, graceMs: number): Promise<void> {
  // A connection that finishes its request while the server closes would otherwise be kept alive.
  const sweep = setInterval(() => app.server.closeIdleConnections(), 100);
  const deadline = setTimeout(() => app.server.closeAllConnections(), graceMs);
  await app.close();
  clearInterval(sweep);
  clearTimeout(deadline);
}
