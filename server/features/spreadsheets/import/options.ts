import { z } from 'zod';
import { DATE_ORDERS, type ImportOptions } from '../../../../contract/import';
import { Refusal } from '../../../refusal';

const flag = z
  .union([z.boolean(), z.literal([0, 1]).transform(Boolean)], 'it must be true or false')
  .optional();

const importOptions = z.strictObject({
  commit: flag,
  mapping: z.record(z.string(), z.string().nullable()).optional(),
  defaults: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).nullable()).optional(),
  date_order: z
    .enum(DATE_ORDERS)
    .nullish()
    .transform((order) => order ?? undefined),
  create_missing: flag,
  skip_invalid: flag,
  sheet: z.string().optional(),
  header_row: z.int().positive().optional(),
  countries: z
    .array(
      z
        .string()
        .trim()
        .toUpperCase()
        .regex(/^[A-Z]{2}$/, 'a country is two letters, such as ID'),
    )
    .optional(),
  skipped_file: flag,
});

/** Takes them as an object, or as its JSON. A misspelt option is refused: it may have been meant to prevent something. */
export function parseImportOptions(given: unknown): ImportOptions {
  const parsed = importOptions.safeParse(typeof given === 'string' ? fromJson(given) : (given ?? {}));
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  throw new Refusal(400, 'badParameter', {
    name: ['options', ...(issue?.path ?? [])].join('.'),
    reason: `${issue?.message}.`,
  });
}

function fromJson(text: string): unknown {
  try {
    return text.trim() === '' ? {} : JSON.parse(text);
  } catch {
    throw new Refusal(400, 'badParameter', { name: 'options', reason: 'it must be JSON.' });
  }
}
