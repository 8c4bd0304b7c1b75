import { openApiCalls } from '../../../contract/calls/system';
import { implement } from '../../http/route';
import type { Feature } from '../feature';
import { documentRoutes, openApiDocument, schemasOf } from './document';
import { referencePage } from './reference-page';

/** The OpenAPI document and its page. Both are made when they are first asked for, once all routes exist. */
export const openApi: Feature = {
  routes: ({
    records: {
      reader: { catalogue, remember },
    },
  }) =>
    implement(openApiCalls, {
      async 'GET openapi.json'({
        request: {
          server: { apiRoutes },
        },
        reply,
      }) {
        const json = remember(apiRoutes, 'json', () =>
          JSON.stringify(openApiDocument(catalogue, documentRoutes(catalogue, apiRoutes))),
        );
        return reply.type('application/json').send(json);
      },

      async 'GET docs'({
        request: {
          server: { apiRoutes },
        },
        reply,
      }) {
        const html = remember(apiRoutes, 'html', () =>
          referencePage(documentRoutes(catalogue, apiRoutes), schemasOf(catalogue)),
        );
        return reply.type('text/html; charset=utf-8').send(html);
      },
    }),
};
