import type { Query } from '../../contract/api-address';
import type { CallName, RequestOf } from '../../contract/calls';
import type { CallOptions, Method } from './http';

/** The arguments that follow a call's name. A call that takes nothing needs none. */
export type CallArgs<Name extends CallName> =
  object extends RequestOf<Name> ? [request?: RequestOf<Name>] : [request: RequestOf<Name>];

interface AnyRequest {
  resource?: { name: string; api: string };
  query?: Record<string, Query[string] | object>;
  body?: unknown;
  [pathParameter: string]: unknown;
}

/** The method, path and options with which `http` makes a call that `contract/calls/` declares. */
export function toHttpCall<Name extends CallName>(
  name: Name,
  ...args: CallArgs<Name>
): [Method, string, CallOptions] {
  const { resource, query = {}, body, ...params } = (args[0] ?? {}) as AnyRequest;
  const [method, template] = name.split(' ') as [Method, string];
  const path = template
    .replace('{resource}', () => resource?.api ?? '')
    .replace(/:(\w+)/g, (_match, key: string) => encodeURIComponent(String(params[key])));
  // A list in a query, such as `filters`, goes as its JSON. Ids go with commas between them.
  const texts = Object.entries(query).map(([key, each]) => [
    key,
    Array.isArray(each) ? (typeof each[0] === 'number' ? each.join() : JSON.stringify(each)) : each,
  ]);
  return [method, path, { query: Object.fromEntries(texts), body: JSON.stringify(body) }];
}

/** The resource that a call is about, or else the first segment of its path, such as `auth`. */
export function resourceOfCall(name: CallName, request: unknown): string {
  return (request as AnyRequest | undefined)?.resource?.name ?? name.split(/[ /]/)[1] ?? '';
}
