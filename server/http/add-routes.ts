import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { integerParameter } from '../../contract/calls/inputs';
import { isObject } from '../../contract/envelope';
import { isPhraseKey } from '../../i18n/server/say';
import type { Catalogue } from '../../resources/define/catalogue';
import { Refusal } from '../refusal';
import { guardHook, resolveAccess, type FindSession, type RouteAccess } from './access';
import { answer, requestLanguage } from './envelope';
import { readMultipart } from './multipart';
import type { Route } from './route';
import { parseBody, parseQuery } from './validation';

/** A route as it is served: with its full address, and with its access as permissions. */
export interface ServedRoute extends Pick<Route, 'call' | 'resource'> {
  method: string;
  url: string;
  access: RouteAccess;
}

declare module 'fastify' {
  interface FastifyInstance {
    /** Every route under `/api`. */
    apiRoutes: ServedRoute[];
  }
}

const idParameter = integerParameter();

/**
 * Registers routes with Fastify. Each checks access, validates, runs its handler and wraps the result in the envelope.
 */
export function addRoutes(
  api: FastifyInstance,
  routes: readonly Route[],
  { catalogue, findSession }: { catalogue: Catalogue; findSession: FindSession },
): void {
  for (const route of routes) {
    const { call, resource, errorHandler } = route;
    const [method = '', path] = methodAndPath(route);
    const access = resolveAccess(call.access, catalogue, resource);
    // A resource without an action has no permission for it, and gets no route for it.
    if (!path || access.length === 0) continue;

    const onRequest = access === 'public' ? [] : [guardHook(access, findSession)];
    const options = { method, url: `/${path}`, onRequest, errorHandler, handler: fastifyHandler(route) };
    api.apiRoutes.push({ method, url: `${api.prefix}/${path}`, access, call, resource });
    if (call.acceptsForm) api.register(async (scope) => ignoreFormFields(scope).route(options));
    else api.route(options);
  }
}

/** Fills in a route's placeholders. The result is empty if the resource's schema has no value for one of them. */
function methodAndPath({ name, resource }: Route): string[] {
  const filled = name.replace(/\{(\w+)\}/g, (placeholder, key: string) => {
    if (resource && key === 'resource') return resource.api;
    if (resource && (key === 'list' || key === 'datatables')) return resource.parent?.[key] ?? placeholder;
    throw new Error(
      `${name} has no value for ${placeholder}. Write a parameter as :${key}, or use implementFor.`,
    );
  });
  return filled.includes('{') ? [] : filled.split(' ');
}

function ignoreFormFields(scope: FastifyInstance): FastifyInstance {
  const formType = 'application/x-www-form-urlencoded';
  scope.addContentTypeParser(formType, { parseAs: 'string' }, async () => undefined);
  return scope;
}

function fastifyHandler({ name, call, handler }: Route) {
  const { message = 'ok', status = 200 } = call;
  if (!isPhraseKey(message))
    throw new Error(`${name} has the message "${message}", which is not in i18n/server.`);

  return async (request: FastifyRequest, reply: FastifyReply) => {
    const params = parsePathParams(request.params);
    const query = call.query && parseQuery(call.query, request.query);
    const upload = call.maxFileBytes ? await readFileForm(request, call.maxFileBytes) : undefined;
    const body = call.body && parseBody(call.body, upload?.values ?? request.body);
    const language = requestLanguage(request);
    const { session } = request;
    const data = await handler({
      params,
      query,
      body,
      file: upload?.file,
      language,
      session,
      actor: session?.actor,
      request,
      reply,
    });
    // Awaiting a reply that the handler has sent gives undefined.
    if (data === undefined) return reply;
    reply.code(status);
    return answer(request, message, data);
  };
}

/** Parses `:id`. One that is not a number cannot belong to any record, so it gets a 404. */
function parsePathParams(params: unknown): unknown {
  if (!isObject(params) || params.id === undefined) return params;
  const id = idParameter.safeParse(params.id);
  if (!id.success) throw new Refusal(404, 'notFound');
  return { ...params, id: id.data };
}

async function readFileForm(request: FastifyRequest, fileBytes: number) {
  const { values, files } = await readMultipart(request, { fileBytes, files: 1 });
  const file = files.find(({ field }) => field === 'file');
  if (!file) throw new Refusal(400, 'noFile', { name: 'file' });
  return { values, file };
}
