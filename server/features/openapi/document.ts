import { version } from '../../../package.json';
import type { Catalogue } from '../../../resources/define/catalogue';
import type { RouteAccess as Access } from '../../http/access';
import type { ServedRoute as RouteEntry } from '../../http/add-routes';
import type { Call, Calls } from './call';
import { integer, named, object, string, type Schema } from './json-schema';
import { IMPORT_REPORT, resourceCalls, rowSchema } from './resource-calls';
import { SPECIAL_CALLS, TRACKING } from './special-calls';

export interface Documented extends Call, RouteEntry {
  /** Under `/api`, with `{id}` for a parameter. */
  path: string;
  tag: string;
}

/** Each route with what is said of it. A test sees to it that something is. */
export function documentRoutes(catalogue: Catalogue, routes: readonly RouteEntry[]): Documented[] {
  const calls: Calls = Object.assign({}, ...catalogue.all.map(resourceCalls), SPECIAL_CALLS);
  return routes.map((route) => {
    const own = route.url.replace(/^\/api/, '');
    const [, first = '', second] = own.split('/');
    const tag =
      second || first === 'dashboard' || catalogue.all.some(({ api }) => api === first) ? first : 'general';
    return {
      summary: '',
      ...calls[`${route.method} ${own}`],
      ...route,
      path: own.replace(/:(\w+)/g, '{$1}'),
      tag,
    };
  });
}

export function accessInWords(access: Access): string {
  if (typeof access !== 'string')
    return `Needs ${access.length > 1 ? 'one of ' : ''}${[...new Set(access)].map((name) => `"${name}"`).join(', ')}.`;
  const words = {
    public: 'Needs no token.',
    'signed in': 'Needs any token.',
    'session only': 'Needs a token from a sign-in, not an API token.',
    administrators: 'For administrators.',
  };
  return words[access];
}

export function schemasOf(catalogue: Catalogue): Record<string, Schema> {
  const data = { type: ['object', 'null'], description: 'With 422, a message for each field that is wrong' };
  return {
    ...Object.fromEntries(catalogue.all.map((resource) => [resource.name, rowSchema(resource)])),
    Tracking: TRACKING,
    ImportReport: IMPORT_REPORT,
    Failure: object({ message: string, data }),
  };
}

export function openApiDocument(catalogue: Catalogue, routes: readonly Documented[]) {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) (paths[route.path] ??= {})[route.method.toLowerCase()] = operationOf(route);
  return {
    openapi: '3.1.0',
    info: { title: 'Haluan', version },
    servers: [{ url: '/api' }],
    paths,
    components: {
      schemas: schemasOf(catalogue),
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}

function operationOf({
  path,
  tag,
  summary,
  access,
  query = {},
  body,
  status = 200,
  data,
  sends = [],
}: Documented) {
  const json = (schema: Schema) => ({ 'application/json': { schema } });
  const hasFile = Object.values(body?.properties ?? {}).some(({ format }) => format === 'binary');
  const content = {
    ...Object.fromEntries(sends.map((type) => [type, {}])),
    ...(data && json(object({ message: string, data }))),
  };

  return {
    tags: [tag],
    summary,
    description: accessInWords(access),
    security: access === 'public' ? [] : [{ token: [] }],
    parameters: [
      ...[...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: name === 'id' ? integer : string,
      })),
      ...Object.entries(query).map(([name, schema]) => ({ name, in: 'query', schema })),
    ],
    requestBody: body && {
      required: true,
      content: hasFile ? { 'multipart/form-data': { schema: body } } : json(body),
    },
    responses: {
      [status]: { description: summary, content },
      default: { description: 'Refused, or failed', content: json(named('Failure')) },
    },
  };
}
