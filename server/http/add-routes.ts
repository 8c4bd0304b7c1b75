import type { FastifyInstance } from 'fastify';
import type { Catalogue } from '../../resources/define/catalogue';
import { guardHook, resolveAccess, type FindSession, type RouteAccess } from './access';
import { fastifyHandler, type HandlerServices } from './handler';
import type { Route } from './route';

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

/**
 * Registers routes with Fastify. Each checks access, validates, runs its handler and wraps the result in the envelope.
 */
export function addRoutes(
  api: FastifyInstance,
  routes: readonly Route[],
  {
    catalogue,
    findSession,
    ...services
  }: HandlerServices & { catalogue: Catalogue; findSession: FindSession },
): void {
  for (const route of routes) {
    const { call, resource, errorHandler } = route;
    const [method = '', path] = methodAndPath(route);
    const access = resolveAccess(call.access, catalogue, resource);
    // A resource without an action has no permission for it, and gets no route for it.
    if (!path || access.length === 0) continue;

    const onRequest = access === 'public' ? [] : [guardHook(access, findSession)];
    const options = {
      method,
      url: `/${path}`,
      onRequest,
      errorHandler,
      handler: fastifyHandler(route, services),
    };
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
