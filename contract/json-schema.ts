/** As much of JSON Schema as field types need to describe their values in the OpenAPI document. */
export interface JsonSchema {
  type?: string | string[];
  enum?: readonly unknown[];
  properties?: Record<string, JsonSchema>;
  required?: readonly string[];
  items?: JsonSchema;
  $ref?: string;
  [keyword: string]: unknown;
}

export const STRING = { type: 'string' };
export const INTEGER = { type: 'integer' };

export function arraySchema(items: JsonSchema): JsonSchema {
  return { type: 'array', items };
}

/** Every property is required, unless `required` lists the ones that are. */
export function objectSchema(
  properties: Record<string, JsonSchema>,
  required: readonly string[] = Object.keys(properties),
): JsonSchema {
  return { type: 'object', properties, required };
}

export function nullable(schema: JsonSchema): JsonSchema {
  return {
    ...schema,
    type: [String(schema.type), 'null'],
    ...(schema.enum && { enum: [...schema.enum, null] }),
  };
}
