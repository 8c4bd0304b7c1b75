/** Where the browser finds the API: this origin, unless the build was given another one. */
const API_BASE: string = (import.meta.env.VITE_API_URL || '/api').replace(/\/+$/, '');

export type Query = Record<string, string | number | boolean | null | undefined>;

export function apiAddress(path: string, query?: Query): string {
  return `${API_BASE}/${withQuery(path, query)}`;
}

export function withQuery(path: string, query: Query = {}): string {
  const parameters = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value !== undefined && value !== null) parameters.set(name, String(value));
  }
  const search = parameters.toString();
  return search ? `${path}?${search}` : path;
}

/** An image's address may be relative to the API's host, which need not be the page's. */
export function imageAddress(address: string): string {
  return /^https?:/.test(API_BASE) ? new URL(address, API_BASE).href : address;
}
