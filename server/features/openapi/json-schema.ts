export interface Schema {
  type?: string | string[];
  enum?: readonly unknown[];
  properties?: Record<string, Schema>;
  required?: readonly string[];
  items?: Schema;
  $ref?: string;
  [keyword: string]: unknown;
}

export const string = { type: 'string' };
export const integer = { type: 'integer' };
export const boolean = { type: 'boolean' };
export const nothing = { type: 'null' };
export const day = { ...string, format: 'date' };
export const instant = { ...string, format: 'date-time' };

export const array = (items: Schema): Schema => ({ type: 'array', items });
export const oneOf = (...values: readonly string[]): Schema => ({ ...string, enum: values });
export const named = (name: string): Schema => ({ $ref: `#/components/schemas/${name}` });
export const page = (item: Schema) => object({ result: array(item), total_data: integer });

/** Every property is required, unless those that are are given. More may be added in a later release. */
export function object(
  properties: Record<string, Schema>,
  required: readonly string[] = Object.keys(properties),
): Schema {
  return { type: 'object', properties, required };
}

export function nullable(schema: Schema): Schema {
  return {
    ...schema,
    type: [String(schema.type), 'null'],
    ...(schema.enum && { enum: [...schema.enum, null] }),
  };
}
