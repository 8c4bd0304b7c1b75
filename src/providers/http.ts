import { apiAddress, type Query } from '../../contract/api-address';
import { ApiError } from '../../contract/api-error';
import { fetchApi, jsonOf } from '../../contract/fetch-api';
import { createKeyedSender, newKeyHeader, type KeyHeader } from '../../contract/idempotency-keys';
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

type HttpCall = [method: Method, path: string, options?: CallOptions];

/** The server gives up sooner, so these end only a call whose connection has gone silent. */
const PATIENCE_MS = { plain: 90_000, long: 11 * 60_000 };
/** Like a call with files, these may take minutes. */
const LONG_JOBS = /^import\/undo\/|\/merge(_preview)?$/;
/** These may come between a save and its repeat, and store nothing that a repeat could double. */
const WITHOUT_KEY = /^auth\/login$|\/show\//;

export type Http = ReturnType<typeof createHttp>;

/** Calls the API with the session's token. Every failure is an `ApiError`. */
export function createHttp(session: Session, language: () => string) {
  function headers(accept = 'application/json'): Record<string, string> {
    const token = session.token();
    const tag = language() === 'mixed' ? 'mul' : language();
    return { accept, 'accept-language': tag, ...(token && { authorization: `Bearer ${token}` }) };
  }

  const sendWithKey = createKeyedSender();
  const takesKeys = () => session.hasExtension('idempotency');

  /** `read` is part of the call, because an answer can also be lost half way. */
  function call<Result>(
    [method, path, { query, accept, ...init } = {}]: HttpCall,
    read: (response: Response) => Promise<Result>,
  ) {
    const type = typeof init.body === 'string' && { 'content-type': 'application/json' };
    const attempt = (key?: KeyHeader) =>
      fetchApi(apiAddress(path, query), {
        ...init,
        method,
        headers: { ...headers(accept), ...type, ...key },
      }).then(read);
    const isWrite = method !== 'GET' && !WITHOUT_KEY.test(path);
    return isWrite && takesKeys()
      ? sendWithKey({ path, body: init.body, form: session.submittingForm }, attempt)
      : attempt();
  }

  return {
    send: (...request: HttpCall) => call(request, async (response) => response),

    json(method: Method, path: string, options?: CallOptions) {
      const signal = AbortSignal.timeout(
        options?.body instanceof FormData || LONG_JOBS.test(path) ? PATIENCE_MS.long : PATIENCE_MS.plain,
      );
      return call([method, path, { signal, ...options }], jsonOf).catch((error: ApiError) => {
        // react-admin's own components show an error's message as it is.
        if (error.status === 0) error.message = labelText(ADMIN_TEXTS.offline, languageOf(language()));
        throw error;
      });
    },

    /** Posts a form and tells how much of it has gone, which `fetch` cannot. */
    upload: (path: string, form: FormData, onProgress: (fraction: number) => void, signal: AbortSignal) =>
      new Promise<unknown>((resolve, reject) => {
        const request = new XMLHttpRequest();
        request.open('POST', apiAddress(path));
        request.responseType = 'json';
        request.timeout = PATIENCE_MS.long;
        for (const [name, value] of Object.entries({ ...headers(), ...(takesKeys() && newKeyHeader()) }))
          request.setRequestHeader(name, value);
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
