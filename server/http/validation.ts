import { z } from 'zod';
import { isObject } from '../../contract/envelope';
import { phrase, type Phrase, type PhraseValue } from '../../i18n/server/phrase';
import { isPhraseKey } from '../../i18n/server/say';
import { InvalidRecords, Refusal, type Problems } from '../refusal';

/** Validates a request against a zod schema, with error messages in both languages. */

type Issue = z.core.$ZodIssue;

const indonesian = z.locales.id().localeError;

/** Parses a query string, in which an empty parameter counts as absent. */
export function parseQuery<Schema extends z.ZodType>(schema: Schema, query: unknown): z.output<Schema> {
  const given = Object.entries(isObject(query) ? query : {}).filter(([, value]) => value !== '');
  return parseParameter(schema, Object.fromEntries(given));
}

/** Parses a value, or refuses with a 400 that names its first invalid part. `path` is its place in the request. */
export function parseParameter<Schema extends z.ZodType>(
  schema: Schema,
  value: unknown,
  path: string[] = [],
): z.output<Schema> {
  const parsed = schema.safeParse(value, { reportInput: true });
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  if (!issue) throw parsed.error;
  throw badParameter([...path, ...issue.path].join('.'), declaredError(issue) ?? zodError(issue));
}

export function badParameter(name: string, reason: PhraseValue): Refusal {
  return new Refusal(400, 'badParameter', { name, reason });
}

/** Parses a body, or refuses with a 422 that has a message for each invalid field. */
export function parseBody<Schema extends z.ZodType>(schema: Schema, body: unknown = {}): z.output<Schema> {
  if (!isObject(body)) throw new Refusal(400, 'bodyNotObject');
  const parsed = schema.safeParse(body, { reportInput: true });
  if (parsed.success) return parsed.data;

  const problems: Problems = {};
  for (const issue of parsed.error.issues) {
    // A wrong entry of a list of plain values is a problem of the list.
    const field = issue.path.join('.').replace(/\.\d+$/, '');
    problems[field] ??= fieldProblem(field, issue);
  }
  throw new InvalidRecords([problems]);
}

function fieldProblem(field: string, issue: Issue): Phrase {
  const declared = declaredError(issue);
  if (declared) return phrase(declared.key, { ...declared.values, field });
  if (issue.code === 'invalid_type' && issue.expected === 'array') return phrase('notList', { field });

  const length =
    typeof issue.input === 'string' || Array.isArray(issue.input) ? issue.input.length : undefined;
  if (issue.input === undefined || length === 0) return phrase('required', { field });
  if (issue.code === 'too_big' && length) {
    const key = issue.origin === 'array' ? 'tooManyEntries' : 'tooLong';
    return phrase(key, { field, length, limit: Number(issue.maximum) });
  }
  return phrase('invalidValue', { field, reason: zodError(issue) });
}

/** Returns the error that the schema declares, as a phrase key followed by its values as a query string. */
function declaredError({ message }: Issue): Phrase | undefined {
  const [key = '', values] = message.split('?');
  return isPhraseKey(key) ? phrase(key, Object.fromEntries(new URLSearchParams(values))) : undefined;
}

/** Returns zod's own message for an issue, in both languages. */
function zodError(issue: Issue): PhraseValue {
  return { en: issue.message, id: String(indonesian(issue as z.core.$ZodRawIssue)) };
}
