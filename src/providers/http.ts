import { apiAddress, type Query } from '../../contract/api-address';
import { ApiError } from '../../contract/api-error';
import { fetchApi, jsonOf } from '../../contract/fetch-api';
import { labelText, languageOf } from '../../contract/label';
import { ADMIN_TEXTS } from '../../i18n/admin';
import type { Session } from './session';

export type Method = 'GET' | 'POST' | 'DELETE';

export interface CallOptions {
  query?: Query;
  /** JSON text, or a multipart form. */
  body?: BodyInit | null;
  accept?: string;
  signal?: AbortSignal;
}

export type Http = ReturnType<typeof createHttp>;

/** Calls the API with the session's token. Every failure is an `ApiError`. */
export function createHttp(session: Session, language: () => string) {
  function headers(accept = 'application/json'): Record<string, string> {
    const token = session.token();
    const tag = language() === 'mixed' ? 'mul' : language();
    return { accept, 'accept-language': tag, ...(token && { authorization: `Bearer ${token}` }) };
  }

  function send(method: Method, path: string, { query, accept, ...init }: CallOptions = {}) {
    const type = typeof init.body === 'string' && { 'content-type': 'application/json' };
    return fetchApi(apiAddress(path, query), { ...init, method, headers: { ...headers(accept), ...type } });
  }

  return {
    send,
    json: (method: Method, path: string, options?: CallOptions) =>
      send(method, path, options)
        .then(jsonOf)
        .catch((error: ApiError) => {
          // react-admin's own components show an error's message as it is.
          if (error.status === 0) error.message = labelText(ADMIN_TEXTS.offline, languageOf(language()));
          throw error;
        }),

    /** Posts a form and tells how much of it has gone, which `fetch` cannot. */
    upload: (path: string, form: FormData, onProgress: (fraction: number) => void, signal: AbortSignal) =>
      new Promise<unknown>((resolve, reject) => {
        const request = new XMLHttpRequest();
        request.open('POST', apiAddress(path));
        request.responseType = 'json';
        for (const [name, value] of Object.entries(headers())) request.setRequestHeader(name, value);
        request.upload.onprogress = ({ loaded, total }) => onProgress(total > 0 ? loaded / total : 0);
        request.onloadend = () => {
          const { status, response, statusText } = request;
          if (status >= 200 && status < 300) resolve(response);
          else reject(new ApiError(status, response, statusText));
        };
        signal.addEventListener('abort', () => request.abort());
        request.send(form);
      }),
  };
}
