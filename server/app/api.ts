import multipart from '@fastify/multipart';
import type { FastifyInstance } from 'fastify';
import { healthCalls, readinessCalls } from '../../contract/calls/system';
import { findSession } from '../features/accounts/sessions';
import type { RunJob, Services } from '../features/feature';
import { addRoutes } from '../http/add-routes';
import { logRequests } from '../http/request-log';
import { implement, type Route } from '../http/route';
import { Refusal } from '../refusal';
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
  api.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'));

  const readiness = implement(readinessCalls, {
    async 'GET ready'({ request }) {
      const probe = services.database.db.selectFrom('ledger').select('id').limit(1);
      await probe.execute().catch((error: unknown) => {
        request.log.error({ err: error }, 'The database does not answer');
        throw new Refusal(503, 'databaseDown');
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

function serveRoutes(api: FastifyInstance, services: Services, routes: readonly Route[]): void {
  const { catalogue } = services.records.reader;
  addRoutes(api, routes, { catalogue, findSession: (token) => findSession(services, token) });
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
