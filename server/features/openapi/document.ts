import { version } from '../../../package.json';
import { INTEGER, objectSchema, STRING, type JsonSchema } from '../../../contract/json-schema';
import { LIMITS } from '../../../contract/limits';
import type { RouteAccess } from '../../http/access';
import type { ServedRoute } from '../../http/add-routes';
import type { Reader } from '../../records/core/reader';
import { componentRef, schemaConverter } from './schema-converter';

/** Describes the served routes, and writes that description as an OpenAPI document. */

export type ApiDescription = ReturnType<typeof describeApi>;
export type RouteDescription = ApiDescription['routes'][number];

const FILE = { ...STRING, format: 'binary' };
const IDEMPOTENCY_KEY = {
  name: 'Idempotency-Key',
  in: 'header',
  schema: { ...STRING, maxLength: LIMITS.idempotencyKeyLength },
};

/** Returns each route with its schemas as JSON schemas, and the named schemas that those refer to. */
export function describeApi(reader: Pick<Reader, 'catalogue' | 'rulesFor'>, served: readonly ServedRoute[]) {
  const { convert, components } = schemaConverter(reader);
  const routes = served.map(({ method, url, access, call, resource }) => {
    const [query, fields, data] = [call.query, call.body, call.answer].map(
      (schema) => schema && convert(schema, resource),
    );
    const path = url.replace(/^\/api/, '').replace(/:(\w+)/g, '{$1}');
    const [, first = '', second] = path.split('/');
    return {
      method,
      path,
      tag: second || resource || first === 'dashboard' ? first : 'general',
      summary: call.summary,
      isPublic: access === 'public',
      access: describeAccess(access),
      query,
      body: call.maxFileBytes ? objectSchema({ file: FILE, ...fields?.properties }, ['file']) : fields,
      status: call.status ?? 200,
      data,
      sends: call.sends ?? [],
      takesKey: method !== 'GET' && !call.isRepeatable,
    };
  });
  return { routes, components };
}

function describeAccess(access: RouteAccess): string {
  if (typeof access !== 'string')
    return `Needs ${access.length > 1 ? 'one of ' : ''}${access.map((name) => `"${name}"`).join(', ')}.`;
  const words = {
    public: 'Needs no token.',
    'signed in': 'Needs any token.',
    'session only': 'Needs a token from a sign-in, not an API token.',
    administrators: 'For administrators.',
  };
  return words[access];
}

export function openApiDocument({ routes, components }: ApiDescription) {
  const paths: Record<string, Record<string, object>> = {};
  for (const route of routes) (paths[route.path] ??= {})[route.method.toLowerCase()] = operationOf(route);
  return {
    openapi: '3.1.0',
    info: { title: 'Haluan', version },
    servers: [{ url: '/api' }],
    paths,
    components: { schemas: components, securitySchemes: { token: { type: 'http', scheme: 'bearer' } } },
  };
}

function operationOf(route: RouteDescription) {
  const { path, tag, summary, isPublic, access, query, body, status, data, sends, takesKey } = route;
  const json = (schema: JsonSchema) => ({ 'application/json': { schema } });
  const hasFile = Object.values(body?.properties ?? {}).some(({ format }) => format === 'binary');
  const inPath = [...path.matchAll(/\{(\w+)\}/g)].map(([, name]) => ({
    name,
    in: 'path',
    required: true,
    schema: name === 'id' ? INTEGER : STRING,
  }));
  const inQuery = Object.entries(query?.properties ?? {}).map(([name, schema]) => ({
    name,
    in: 'query',
    required: query?.required?.includes(name),
    schema,
  }));
  const content = {
    ...Object.fromEntries(sends.map((type) => [type, {}])),
    ...(data && json(objectSchema({ message: STRING, data }))),
  };

  return {
    tags: [tag],
    summary,
    description: access,
    security: isPublic ? [] : [{ token: [] }],
    parameters: [...inPath, ...inQuery, ...(takesKey ? [IDEMPOTENCY_KEY] : [])],
    requestBody: body && {
      required: true,
      content: hasFile ? { 'multipart/form-data': { schema: body } } : json(body),
    },
    responses: {
      [status]: { description: summary, content },
      default: { description: 'Refused, or failed', content: json(componentRef('Failure')) },
    },
  };
}
