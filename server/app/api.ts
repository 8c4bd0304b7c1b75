import multipart from '@fastify/multipart';
import type { FastifyInstance } from 'fastify';
import { healthCalls, readinessCalls } from '../../contract/calls/system';
import { Deadline } from '../deadline';
import { findSession } from '../features/accounts/sessions';
import type { RunJob, Services } from '../features/feature';
import { addRoutes } from '../http/add-routes';
import { logRequests } from '../http/request-log';
import { implement, type Route } from '../http/route';
import { Refusal, Unavailable } from '../refusal';
import { loadRules } from '../rules';
import { FEATURES } from './features';

/** Adds the health check, which has a Fastify scope of its own so that no hook slows it down. */
export async function addHealthCheck(api: FastifyInstance, services: Services): Promise<void> {
  serveRoutes(api, services, implement(healthCalls, { 'GET health': async () => null }));
}

/** Adds everything else under `/api`: the routes of every feature and rule file, and the hooks that they share. */
export async function addApi(api: FastifyInstance, services: Services, runJob: RunJob): Promise<void> {
  await addBodyParsers(api);
  logRequests(api, services.config);
  api.addHook('onRequest', (_request, reply, done) => {
    reply.header('cache-control', 'no-store');
    done();
  });

  const readiness = implement(readinessCalls, {
    async 'GET ready'() {
      await checkDatabase(services).catch((error: Error) => {
        throw new Unavailable('databaseDown', error.message);
      });
      return null;
    },
  });
  const featureRoutes = [...FEATURES, ...loadRules()].flatMap(
    ({ routes }) => routes?.(services, runJob) ?? [],
  );
  serveRoutes(api, services, [...readiness, ...featureRoutes]);

  api.setNotFoundHandler((request) => {
    throw new Refusal(404, 'noSuchCall', { method: request.method, path: request.url.split('?')[0] ?? '' });
  });
}

/** A load balancer does not wait long, so this has a fifth of a request's time. */
function checkDatabase({ database, config }: Services): Promise<void> {
  const ms = config.timeoutMs.request / 5;
  return new Deadline(ms).run(async () => {
    await database.db.selectFrom('ledger').select('id').limit(1).execute();
    await database.checkWrites(2 * ms);
  });
}

function serveRoutes(api: FastifyInstance, services: Services, routes: readonly Route[]): void {
  const { catalogue } = services.records.reader;
  addRoutes(api, routes, { ...services, catalogue, findSession: (token) => findSession(services, token) });
}

async function addBodyParsers(api: FastifyInstance): Promise<void> {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  // Many clients send the JSON content type with every call, even with a DELETE that has no body.
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body, done),
  );
  await api.register(multipart, { throwFileSizeLimit: false });
}
