import type { FastifyReply } from 'fastify';
import { openApiCalls } from '../../../contract/calls/system';
import { implement } from '../../http/route';
import type { Feature } from '../feature';
import { describeApi, openApiDocument, type ApiDescription } from './document';
import { referencePage } from './reference-page';

/** The OpenAPI document, and the same as a page. Both follow from the calls that `contract/calls/` declares. */
export const openApi: Feature = {
  routes({ records: { reader } }) {
    /** Each text is made when it is first asked for, because only then do all routes exist. */
    async function sendDescription(
      reply: FastifyReply,
      type: string,
      write: (api: ApiDescription) => string,
    ) {
      const { apiRoutes } = reply.server;
      return reply
        .type(type)
        .send(reader.remember(apiRoutes, type, () => write(describeApi(reader, apiRoutes))));
    }

    return implement(openApiCalls, {
      'GET openapi.json': ({ reply }) =>
        sendDescription(reply, 'application/json', (api) => JSON.stringify(openApiDocument(api))),
      'GET docs': ({ reply }) => sendDescription(reply, 'text/html; charset=utf-8', referencePage),
    });
  },
};
