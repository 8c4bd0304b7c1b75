import { ApiError } from './api-error';

export type KeyHeader = { 'idempotency-key'?: string };

/** `crypto.randomUUID` exists only over HTTPS, and an office may use plain HTTP. */
export const newKeyHeader = (): KeyHeader => ({
  'idempotency-key': crypto.getRandomValues(new Uint32Array(4)).join('-'),
});

/** After these, it is still not known whether the first try was stored. */
const isUndecided = (error: unknown) =>
  !(error instanceof ApiError) || [0, 401, 429].includes(error.status) || error.status >= 500;

interface Write {
  path: string;
  body: unknown;
  /** Any object that stands for the form that is being submitted. */
  form?: object;
}

/**
 * Returns a function that sends a write with an `Idempotency-Key`. A write that repeats one whose answer was lost gets
 * the same key. So does a new record that was edited in its form meanwhile, which would otherwise be stored twice.
 */
export function createKeyedSender() {
  let lost: (Write & { header: KeyHeader })[] = [];
  const isNew = ({ path }: Write) => path.endsWith('/store');

  return async <Result>(given: Write, send: (header: KeyHeader) => Promise<Result>) => {
    const write = { ...given, body: describe(given.body) };
    const isSameForm = ({ form }: Write) => isNew(write) && form !== undefined && form === write.form;
    const first = lost.find(
      (each) => each.path === write.path && (each.body === write.body || isSameForm(each)),
    );
    const header = first?.header ?? newKeyHeader();
    // This write may undo a lost change, which must then be made anew and not be answered as before.
    lost = lost.filter((each) => each !== first && isNew(each));
    try {
      return await send(header);
    } catch (error) {
      if (isUndecided(error)) lost.push({ ...write, header });
      throw error;
    }
  };
}

function describe(body: unknown): string {
  return JSON.stringify(body instanceof FormData ? [...body] : [body], (_key, value) =>
    value instanceof File ? [value.name, value.size, value.lastModified] : value,
  );
}
