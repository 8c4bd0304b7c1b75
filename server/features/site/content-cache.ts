import { startOfMinute } from '../../clock';
import type { Reader } from '../../records/core/reader';

export interface ApiResponse {
  status: number;
  text: string;
}

export type CallApi = (path: string) => Promise<ApiResponse>;

/**
 * Keeps the responses of the public lists, such as banners and settings, until any process writes to the database. They
 * also expire each minute, since a computed field may depend on the time. The returned function wraps one request's calls.
 */
export function createContentCache({ catalogue, db, dialect }: Reader) {
  const lists = new Set(
    catalogue.all.flatMap((resource) => (resource.public ? `public/${resource.api}` : [])),
  );
  const isContent = (path: string) => lists.has(path.split('?', 1)[0] ?? '');
  const cached = new Map<string, { version: string; response: ApiResponse }>();

  return async (call: CallApi): Promise<CallApi> => {
    const dataVersion = await dialect.dataVersion(db).catch(() => undefined);
    // While the database is down, each call fails by itself, and the page says so.
    if (dataVersion === undefined) return call;
    const version = `${dataVersion} ${startOfMinute()}`;

    return async (path) => {
      const known = cached.get(path);
      if (known?.version === version) return known.response;
      const response = await call(path);
      if (response.status === 200 && isContent(path)) cached.set(path, { version, response });
      return response;
    };
  };
}
