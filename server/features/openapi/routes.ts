import type { FastifyInstance } from 'fastify';
import { PUBLIC, type RouteEntry } from '../../http/access';
import type { Reader } from '../../records/core/reader';
import { documentRoutes, openApiDocument, schemasOf } from './document';
import { referencePage } from './reference-page';

/** `routes` is still being added to, so both are made when they are first asked for. */
export function openApiRoutes(
  api: FastifyInstance,
  { catalogue, remember }: Reader,
  routes: readonly RouteEntry[],
): void {
  api.get('/openapi.json', PUBLIC, (_request, reply) =>
    reply
      .type('application/json')
      .send(
        remember(routes, 'json', () =>
          JSON.stringify(openApiDocument(catalogue, documentRoutes(catalogue, routes))),
        ),
      ),
  );
  api.get('/docs', PUBLIC, (_request, reply) =>
    reply
      .type('text/html; charset=utf-8')
      .send(
        remember(routes, 'html', () =>
          referencePage(documentRoutes(catalogue, routes), schemasOf(catalogue)),
        ),
      ),
  );
}
