import { z } from 'zod';

/** Lets a declaration refer to the fields of a resource's schema. The OpenAPI document lists them in its place. */

export interface FieldSet {
  kind:
    | 'row' // A whole record, as it is read.
    | 'option' // What a select's option carries.
    | 'publicList' // The fields that the schema's `public` lists.
    | 'tracked' // The fields that are marked `isPublic`.
    | 'newRecord' // What makes a record, with the fields that it cannot do without.
    | 'changes' // What changes a record.
    | 'publicForm' // What a visitor may send.
    | 'filters'; // The named filters of a list.
  /** The one in the call's path unless given. */
  resource?: string;
  only?: readonly string[];
  except?: readonly string[];
  required?: readonly string[];
}

/** Adds fields to an object's schema. In a body, it is the save that checks their values. */
export function withFields<Schema extends z.ZodObject>(schema: Schema, fields: FieldSet): Schema {
  return schema.meta({ fields });
}

/** A whole record. */
export function rowSchema(resource?: string) {
  const implicit = z.looseObject({
    id: z.int(),
    version: z.int(),
    created_at: z.string(),
    updated_at: z.string(),
    created_by: z.string().nullable(),
    updated_by: z.string().nullable(),
  });
  return withFields(implicit, { kind: 'row', resource });
}
