import { ApiError } from './api-error';

export type KeyHeader = { 'idempotency-key'?: string };

/** `crypto.randomUUID` exists only over HTTPS, and an office may use plain HTTP. */
export const newKeyHeader = (): KeyHeader => ({
  'idempotency-key': crypto.getRandomValues(new Uint32Array(4)).join('-'),
});

/** After these, it is still not known whether the first try was stored. */
const isUndecided = (error: unknown) =>
  !(error instanceof ApiError) || [0, 401, 429].includes(error.status) || error.status >= 500;

/**
 * Returns a function that sends a write with an `Idempotency-Key`. A write that repeats one whose answer was lost gets
 * the same key. So does a new record that was edited in between, since it would otherwise be stored as a second one.
 */
export function createKeyedSender() {
  let lost: { path: string; content: string; header: KeyHeader } | undefined;

  return async <Result>(path: string, body: unknown, send: (header: KeyHeader) => Promise<Result>) => {
    const content = path.endsWith('/store') ? '' : describe(body);
    const header = lost?.path === path && lost.content === content ? lost.header : newKeyHeader();
    lost = undefined;
    try {
      return await send(header);
    } catch (error) {
      if (isUndecided(error)) lost = { path, content, header };
      throw error;
    }
  };
}

function describe(body: unknown): string {
  return JSON.stringify(body instanceof FormData ? [...body] : [body], (_key, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
}
