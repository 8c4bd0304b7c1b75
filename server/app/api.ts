import multipart from '@fastify/multipart';
import type { FastifyInstance } from 'fastify';
import { sql } from 'kysely';
import { guardRoutes, PUBLIC } from '../http/access';
import { authRoutes } from '../features/accounts/routes';
import { backupRoute } from '../features/backup/routes';
import { historyRoutes } from '../features/history/routes';
import { openApiRoutes } from '../features/openapi/routes';
import { attachmentRoutes, imageRoute } from '../features/attachments/routes';
import type { Haluan } from './haluan';
import type { RunJob } from '../features/feature';
import { mailRoute } from '../features/mail/routes';
import { unsubscribeRoutes } from '../features/mail/subscriptions';
import { searchRoute } from '../features/crud/search';
import { listRoutes } from '../features/crud/list-routes';
import { publicFormRoute } from '../features/crud/public-form-route';
import { recordRoutes } from '../features/crud/record-routes';
import { reorderRoute } from '../features/crud/reorder-route';
import { Refusal } from '../refusal';
import { shipmentRoutes } from '../features/shipments/routes';
import { spreadsheetRoutes } from '../features/spreadsheets/routes';
import { answer } from '../http/envelope';
import { logRequests } from '../http/request-log';

/** Everything under `/api`, but the health check. */
export async function apiRoutes(api: FastifyInstance, haluan: Haluan, runJob: RunJob): Promise<void> {
  const { reader } = haluan.records;
  await acceptBodies(api);
  logRequests(api, haluan.config);
  api.addHook('onRequest', async (_request, reply) => void reply.header('cache-control', 'no-store'));
  guardRoutes(api, haluan);

  api.get('/ready', PUBLIC, async (request) => {
    await sql`select 1 from ledger limit 1`.execute(reader.db).catch((error: unknown) => {
      request.log.error({ err: error }, 'The database does not answer');
      throw new Refusal(503, 'databaseDown');
    });
    return answer(request, 'ok', null);
  });

  openApiRoutes(api, reader, api.apiRoutes);
  authRoutes(api, haluan);
  imageRoute(api, haluan);
  shipmentRoutes(api, haluan);
  searchRoute(api, reader);
  historyRoutes(api, haluan.records);
  backupRoute(api, haluan);
  await unsubscribeRoutes(api, haluan);
  for (const resource of reader.catalogue.all) {
    listRoutes(api, reader, resource);
    recordRoutes(api, haluan, resource);
    reorderRoute(api, haluan.records, resource);
    publicFormRoute(api, haluan, resource);
    attachmentRoutes(api, haluan, resource);
    mailRoute(api, reader, resource);
    spreadsheetRoutes(api, reader, runJob, resource);
  }

  api.setNotFoundHandler((request) => {
    throw new Refusal(404, 'noSuchCall', { method: request.method, path: request.url.split('?')[0] ?? '' });
  });
}

async function acceptBodies(api: FastifyInstance): Promise<void> {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  // Many clients name JSON on every call, also on a DELETE that has no body.
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, body, done) =>
    body === '' ? done(null, undefined) : parseJson(request, body, done),
  );
  await api.register(multipart, { throwFileSizeLimit: false });
}
