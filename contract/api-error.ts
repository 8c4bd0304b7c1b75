import { isObject, payloadOf } from './envelope';

/** A call that failed. `status` is 0 when no answer arrived. */
export class ApiError extends Error {
  readonly status: number;
  /** Messages by field name; empty unless the server refused particular fields. */
  readonly fields: Record<string, string>;

  constructor(status: number, body: unknown, fallback?: string) {
    const fields = fieldErrors(body);
    super(errorText(body, fields, fallback));
    this.status = status;
    this.fields = fields;
  }
}

function fieldErrors(body: unknown): Record<string, string> {
  const data = payloadOf(body);
  if (!isObject(data)) return {};
  const entries = Object.entries(data).map(([field, value]) => [
    field,
    [value].flat().filter(isText).join(' '),
  ]);
  return Object.fromEntries(entries.filter(([, message]) => message));
}

/** The first of: the answer's data, its message, the transport's message, a fixed text. */
function errorText(body: unknown, fields: Record<string, string>, fallback?: string): string {
  const { data, message } = isObject(body) ? body : { data: undefined, message: undefined };
  return [data, Object.values(fields).join(' '), message, fallback].find(isText) ?? 'Internal Server Error';
}

function isText(value: unknown): value is string {
  return typeof value === 'string' && value.trim() !== '';
}
