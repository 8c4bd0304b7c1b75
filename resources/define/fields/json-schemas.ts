import { nullable, type JsonSchema } from '../../../contract/json-schema';
import type { FieldOptions, SharedPart } from './field-type';

/** The JSON schemas of a set of fields. `partOf` is a parameter because repeating rows, one of the parts, use these too. */

type PartOf<F> = (field: F) => SharedPart<F, unknown>;

/** By key, what a row holds for these fields. */
export function rowSchemasWith<F>(partOf: PartOf<F>, fields: Record<string, F>): Record<string, JsonSchema> {
  const schemas = Object.entries(fields).map(([name, field]) => {
    const { rowSchemas, jsonSchema, empty } = partOf(field);
    return rowSchemas?.(name, field) ?? { [name]: empty ? jsonSchema(field) : nullable(jsonSchema(field)) };
  });
  return Object.assign({}, ...schemas);
}

/** By name, what a save takes for these fields. */
export function inputSchemasWith<F extends FieldOptions>(
  partOf: PartOf<F>,
  fields: Record<string, F>,
): Record<string, JsonSchema> {
  const writable = Object.entries(fields).filter(([, field]) => !field.derived);
  return Object.fromEntries(
    writable.map(([name, field]) => {
      const { jsonSchema, empty } = partOf(field);
      const isNeverNull = empty || (field.required && !field.when);
      return [name, isNeverNull ? jsonSchema(field) : nullable(jsonSchema(field))];
    }),
  );
}
