import { once } from 'node:events';
import { pathToFileURL } from 'node:url';

/**
 * A process that loads the server's heaviest packages, and then waits to be told which program to run. Loading them takes
 * most of a start, and this way it is done before the change that needs a restart.
 */
const PACKAGES = [
  'fastify',
  '@fastify/multipart',
  '@fastify/cors',
  '@mdi/js',
  'papaparse',
  'helmet',
  'kysely',
  'pino',
  'rate-limiter-flexible',
  'zod',
];

// The development script may end without a signal, and must leave no server behind.
process.on('disconnect', () => process.kill(process.pid, 'SIGTERM'));
const [[{ program, args }]] = await Promise.all([
  once(process, 'message'),
  ...PACKAGES.map((name) => import(name)),
]);
process.channel.unref();
process.argv.push(...args);
await import(pathToFileURL(program).href);
