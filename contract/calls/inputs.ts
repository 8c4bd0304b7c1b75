import { z } from 'zod';
import { withQuery } from '../api-address';
import { isObject } from '../envelope';
import type { JsonSchema } from '../json-schema';
import { LIMITS } from '../limits';
import { isStorable } from '../storable';

/**
 * The schemas that queries and bodies are built from. The error of a schema is the key of a text in `i18n/server`,
 * so that it reaches the caller in their language. Without one, the server words the error itself.
 */

/** An error whose text has blanks to fill. */
export function errorWith(key: string, values: Record<string, string | number>): string {
  return withQuery(key, values);
}

export const textParameter = z
  .string('mustBeGivenOnce')
  .trim()
  .max(LIMITS.textLength, errorWith('mayHaveCharacters', { limit: LIMITS.textLength }))
  .refine(isStorable, 'mustBeStorable');

/** A language that Haluan does not have counts as none, so that a link never fails over it. */
export const languageParameter = z
  .enum(['en', 'id', 'auto'])
  .optional()
  .catch(undefined)
  .describe("With auto, the customer's language");

export const booleanParameter = z.stringbool('mustBeBoolean').meta({ type: 'boolean' }).default(false);

export function integerParameter({ min = 1, max }: { min?: number; max?: number } = {}) {
  const error = max ? errorWith('mustBeInRange', { min, max }) : errorWith('mustBeAtLeast', { min });
  const inRange = z
    .number(error)
    .min(min, error)
    .max(max ?? Number.MAX_SAFE_INTEGER, error);
  return z
    .string(error)
    .refine((text) => /^\d+$/.test(text), error)
    .transform(Number)
    .pipe(inRange)
    .meta({ type: 'integer', minimum: min, maximum: max });
}

export const pageParameter = integerParameter({ max: 1_000_000_000 }).default(1).describe('1 unless given');

export const idsParameter = z
  .string('mustBeGivenOnce')
  .regex(/^(\s*\d{1,15}\s*(,|$))*$/, 'mustBeIds')
  .transform((text) => (text.match(/\d+/g) ?? []).map(Number))
  .pipe(z.array(z.number()).max(LIMITS.pageSize, errorWith('mayHaveIds', { limit: LIMITS.pageSize })))
  .describe('Only the records with these ids, as in 1,2,3');

/** An id may also come as its digits, or as the record that has it. */
export const recordId = z.preprocess((entry: number) => {
  const id: unknown = isObject(entry) ? entry.id : entry;
  return typeof id === 'string' && /^\s*[+-]?\d+\s*$/.test(id) ? Number(id) : id;
}, z.int('notId').positive('notId'));

/** A list of ids, in which each counts once. */
export function idList({ min = 0 } = {}) {
  return z
    .array(recordId)
    .min(min)
    .max(LIMITS.pageSize)
    .transform((ids) => [...new Set(ids)]);
}

/** A value that the handler or the save checks, with a message of its own. Here it is only typed and documented. */
export function checkedLater<Value>(schema: JsonSchema) {
  return z.custom<Value>().meta(schema);
}
