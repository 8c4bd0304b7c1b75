import { isObject } from './envelope';

/** The list's filter in a saved view's query. A program may have stored any text there. */
export function filterInQuery(query: string): Record<string, unknown> {
  try {
    const filter: unknown = JSON.parse(new URLSearchParams(query).get('filter') ?? '{}');
    return isObject(filter) ? filter : {};
  } catch {
    return {};
  }
}

export function queryWithFilter(query: string, filter: object): string {
  const parameters = new URLSearchParams(query);
  parameters.set('filter', JSON.stringify(filter));
  return String(parameters);
}
