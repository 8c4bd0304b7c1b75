import { z } from 'zod';

/** The schemas that answers are built from. */

export const day = z.string().meta({ format: 'date' });
export const instant = z.string().meta({ format: 'date-time' });
export const textOrNull = z.string().nullable();
export const customerLanguage = z.enum(['en', 'id']);
export const zeroOrOne = z.literal([0, 1]).meta({ type: 'integer' });

export function pageSchema<Item extends z.ZodType>(item: Item) {
  return z.object({ result: z.array(item), total_data: z.int() });
}

/**
 * A key that the OpenAPI document lists as required, and the types as optional. In an answer, this server always
 * sends it, but the browser also works against an API that does not. In a body, the handler refuses its absence.
 */
export function expected<Schema extends z.ZodType>(schema: Schema) {
  return schema.optional().meta({ isRequired: true });
}
