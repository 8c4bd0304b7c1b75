import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import { isObject } from '../../contract/envelope';
import { LIMITS } from '../../contract/limits';
import type { Values } from '../../resources/define/fields/field-type';
import { isStorable } from '../../contract/storable';
import { Refusal } from '../refusal';

export const textParameter = z
  .string('it must be given once')
  .trim()
  .max(LIMITS.textLength, `it may have ${LIMITS.textLength} characters`)
  .refine(isStorable, 'it holds a character that no text can have');

export function wholeNumberParameter(max = Number.MAX_SAFE_INTEGER, min = 1) {
  const error = `it must be a whole number from ${min}${max < Number.MAX_SAFE_INTEGER ? ` to ${max}` : ''}`;
  return z
    .string(error)
    .regex(/^\d+$/, error)
    .transform(Number)
    .pipe(z.number(error).min(min, error).max(max, error));
}

/** Reads a query string, in which an empty parameter counts as absent. */
export function parseParameters<Schema extends z.ZodType>(schema: Schema, query: unknown): z.output<Schema> {
  const given = Object.entries(isObject(query) ? query : {}).filter(([, value]) => value !== '');
  const parsed = schema.safeParse(Object.fromEntries(given));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Refusal(400, 'badParameter', { name: issue?.path.join('.') ?? '', reason: issue?.message ?? '' });
}

/** The `:id` of a route. What is no id names no record. */
export function idInPath({ params }: FastifyRequest): number {
  const id = wholeNumberParameter().safeParse(isObject(params) ? params.id : undefined);
  if (!id.success) throw new Refusal(404, 'notFound');
  return id.data;
}

export function jsonBody({ body = {} }: FastifyRequest): Values {
  if (!isObject(body)) throw new Refusal(400, 'bodyNotObject');
  return body;
}
