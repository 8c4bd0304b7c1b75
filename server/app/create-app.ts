import cors from '@fastify/cors';
import fastify, { LogController, type FastifyBaseLogger, type FastifyInstance } from 'fastify';
import { LIMITS } from '../../contract/limits';
import { HOUR_MS, MINUTE_MS } from '../clock';
import type { RunJob, Services } from '../features/feature';
import { deleteExpiredKeys } from '../http/idempotency';
import { deleteExpiredCounts } from '../http/rate-limiter';
import { FEATURES } from './features';
import type { Haluan } from './haluan';
import { startScheduler } from './scheduler';
import { addApi, addHealthCheck } from './api';
import { sendError } from '../http/errors';
import { addDeadlines } from '../http/request-deadline';
import { addSecurityHeaders } from '../http/security-headers';

interface AppOptions {
  /** The folder of the built site and admin. Without it, only the API is served. */
  clientDir?: string;
  runJob: RunJob;
}

/** Builds the Fastify app from the features. Their scheduled jobs run from when it listens until it closes. */
export async function createApp(haluan: Haluan, { clientDir, runJob }: AppOptions): Promise<FastifyInstance> {
  const { config } = haluan;
  const loggerInstance: FastifyBaseLogger = haluan.log;
  const app = fastify({
    loggerInstance,
    logController: new LogController({ disableRequestLogging: true }),
    bodyLimit: LIMITS.jsonBytes,
    // This timeout is just long enough for the largest upload on a slow phone.
    requestTimeout: 10 * MINUTE_MS,
    trustProxy: config.trustedProxies.length > 0 && config.trustedProxies,
    routerOptions: { ignoreTrailingSlash: true },
    frameworkErrors: sendError,
    rewriteUrl: ({ url = '/' }) => withStrayPercentEscaped(url),
  });
  app.setErrorHandler(sendError);
  app.decorate('apiRoutes', []);
  app.decorateRequest('session', null);

  let stopScheduler: (() => Promise<void>) | undefined;
  app.addHook('onListen', async () => {
    haluan.records.reader.site.origin = config.publicUrl ?? app.listeningOrigin;
    stopScheduler = startScheduler(scheduledJobs(haluan, runJob), haluan);
  });
  app.addHook('onClose', async () => stopScheduler?.());

  await app.register((api) => addHealthCheck(api, haluan), { prefix: '/api' });
  await app.register(async (scope) => {
    addDeadlines(scope, config.timeoutMs.request);
    addSecurityHeaders(scope, config);
    if (config.corsOrigins.length > 0) {
      await scope.register(cors, {
        origin: config.corsOrigins,
        methods: ['GET', 'POST', 'DELETE'],
        exposedHeaders: ['content-disposition', 'retry-after'],
      });
    }
    await scope.register((api) => addApi(api, haluan, runJob), { prefix: '/api' });
    if (!clientDir) return;
    for (const { pages } of FEATURES) {
      if (pages) await scope.register((site) => pages(site, haluan.records.reader, clientDir));
    }
  });
  return app;
}

function scheduledJobs(services: Services, runJob: RunJob) {
  const run = () => services.database.write(deleteExpiredCounts);
  return [
    { name: 'delete expired rate limits', everyMs: HOUR_MS, isHousekeeping: true, run },
    {
      name: 'delete expired idempotency keys',
      everyMs: HOUR_MS,
      isHousekeeping: true,
      erases: true,
      run: () => services.database.write(deleteExpiredKeys),
    },
    ...FEATURES.flatMap((feature) => feature.scheduledJobs?.(services, runJob) ?? []),
  ];
}

/** The router refuses a path such as `/100%` outright. With the `%` escaped, the path gets the site's 404 page. */
function withStrayPercentEscaped(url: string): string {
  if (!url.includes('%') || url.startsWith('/api/')) return url;
  const [path = ''] = url.split('?');
  try {
    decodeURIComponent(path);
    return url;
  } catch {
    return path.replaceAll('%', '%25');
  }
}
