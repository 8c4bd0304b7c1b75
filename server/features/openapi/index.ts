import type { FastifyReply } from 'fastify';
import { openApiCalls } from '../../../contract/calls/system';
import { implement } from '../../http/route';
import type { Feature } from '../feature';
import { describeApi, openApiDocument, type ApiDescription } from './document';
import { referencePage } from './reference-page';

/** The OpenAPI document and a reference page, both generated from the calls that `contract/calls/` declares. */
export const openApi: Feature = {
  routes({ records: { reader } }) {
    /** Generates a description on its first request, because not all routes exist before then. */
    async function sendDescription(
      reply: FastifyReply,
      type: string,
      write: (api: ApiDescription) => string,
    ) {
      const { apiRoutes } = reply.server;
      const text = reader.remember(apiRoutes, type, () => write(describeApi(reader, apiRoutes)));
      return reply.type(type).send(text);
    }

    return implement(openApiCalls, {
      'GET openapi.json': ({ reply }) =>
        sendDescription(reply, 'application/json', (api) => JSON.stringify(openApiDocument(api))),
      'GET docs': ({ reply }) => sendDescription(reply, 'text/html; charset=utf-8', referencePage),
    });
  },
};
