import { z } from 'zod';
import type { FieldSet } from '../../../contract/calls/resource-fields';
import { objectSchema, STRING, type JsonSchema } from '../../../contract/json-schema';
import type { Resource } from '../../../resources/define/resource';
import type { Reader } from '../../records/core/reader';
import { fieldSetSchema } from './field-sets';

/** Turns the zod schemas of declared calls into the JSON schemas of the OpenAPI document. */

/** What zod makes of a declaration's schema, with the keywords that `contract/calls/` adds as metadata. */
interface Converted extends JsonSchema {
  properties?: Record<string, Converted>;
  anyOf?: Converted[];
  $defs?: Record<string, Converted>;
  fields?: FieldSet;
}

export const componentRef = (name: string): JsonSchema => ({ $ref: `#/components/schemas/${name}` });

/** Returns `convert` and its `components`: each resource's row, and every schema with an `id` that `convert` meets. */
export function schemaConverter({ catalogue, rulesFor }: Pick<Reader, 'catalogue' | 'rulesFor'>) {
  const errors = {
    type: ['object', 'null'],
    description: 'With 422, a message for each field that is wrong',
  };
  const components: Record<string, JsonSchema> = { Failure: objectSchema({ message: STRING, data: errors }) };

  /** Converts one zod schema. `resource` is the resource in the call's path. */
  function convert(schema: z.ZodType, resource?: Resource): JsonSchema {
    // Inside an object, a schema with an id is referred to by name, like one at any other depth.
    const wrapped = z.toJSONSchema(z.object({ schema }), {
      io: 'input',
      unrepresentable: 'any',
    }) as Converted;
    for (const [name, named] of Object.entries(wrapped.$defs ?? {})) components[name] ??= expand(named);
    return expand(wrapped.properties?.schema ?? {}, resource);
  }

  /** Replaces our own keywords, at every depth, with what they stand for. */
  function expand(
    { fields, isRequired: _isRequired, id: _id, ...schema }: Converted,
    resource?: Resource,
  ): JsonSchema {
    if (schema.$ref) schema.$ref = schema.$ref.replace('#/$defs/', '#/components/schemas/');
    if (schema.items) schema.items = expand(schema.items, resource);
    if (schema.anyOf) schema.anyOf = schema.anyOf.map((each) => expand(each, resource));
    // zod adds the safe range to every integer, which is of no use to a reader.
    if (schema.minimum === Number.MIN_SAFE_INTEGER) delete schema.minimum;
    if (schema.maximum === Number.MAX_SAFE_INTEGER) delete schema.maximum;
    if (schema.properties) {
      const entries = Object.entries(schema.properties);
      schema.required = [
        ...(schema.required ?? []),
        ...entries.flatMap(([name, { isRequired }]) => (isRequired ? name : [])),
      ];
      schema.properties = Object.fromEntries(entries.map(([name, each]) => [name, expand(each, resource)]));
    }
    if (!fields) return schema;
    return withFieldSet(schema, fields, catalogue.get(fields.resource ?? resource?.name ?? ''));
  }

  function withFieldSet(
    { additionalProperties: _, ...declared }: JsonSchema,
    set: FieldSet,
    resource: Resource,
  ): JsonSchema {
    if (set.kind === 'row') return componentRef(resource.name);
    const { properties = {}, required = [] } = fieldSetSchema(set.kind, resource, catalogue);
    const isListed = (name: string) => (set.only?.includes(name) ?? true) && !set.except?.includes(name);
    const listed = Object.entries(properties).filter(([name]) => isListed(name));
    return {
      ...declared,
      // The declared keys come first, and win over a field of the same name.
      properties: { ...declared.properties, ...Object.fromEntries(listed), ...declared.properties },
      required: [
        ...new Set([...(declared.required ?? []), ...required.filter(isListed), ...(set.required ?? [])]),
      ],
    };
  }

  for (const resource of catalogue.all) {
    const row = fieldSetSchema('row', resource, catalogue);
    const rules = rulesFor(resource.table);
    const added = rules.map(({ addedKeys }) => addedKeys && convert(addedKeys).properties);
    components[resource.name] = {
      ...row,
      properties: Object.assign({}, row.properties, ...added),
      ...(rules.some(({ expand, addedKeys }) => expand && !addedKeys) && { additionalProperties: true }),
    };
  }
  return { convert, components };
}
