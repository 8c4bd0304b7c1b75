import type { FieldSet } from '../../../contract/calls/resource-fields';
import { arraySchema, INTEGER, objectSchema, STRING, type JsonSchema } from '../../../contract/json-schema';
import { referringFields, type Catalogue } from '../../../resources/define/catalogue';
import {
  initialValue,
  inputSchemasOf,
  publicInnerFields,
  rowSchemasOf,
  shownKey,
  type Fields,
} from '../../../resources/define/fields';
import { IMPLICIT_COLUMNS } from '../../../resources/define/implicit-columns';
import type { Resource } from '../../../resources/define/resource';
import { namedFiltersOf } from '../crud/list-query';

/** Lists the fields of a resource that a declared call refers to with `withFields`, as an object's JSON schema. */
export function fieldSetSchema(kind: FieldSet['kind'], resource: Resource, catalogue: Catalogue): JsonSchema {
  const { fields, instructions } = resource;
  const only = (names: readonly (string | undefined)[] = []) =>
    Object.fromEntries(Object.entries(fields).filter(([name]) => names.includes(name)));

  switch (kind) {
    case 'row':
      return objectSchema({
        id: INTEGER,
        version: INTEGER,
        ...rowSchemasOf({ ...fields, ...IMPLICIT_COLUMNS }),
      });
    case 'option': {
      const carried = referringFields(catalogue, resource).flatMap(({ field }) => field.carry ?? []);
      return objectSchema(rowSchemasOf(only([resource.title, resource.hint, ...carried])), []);
    }
    case 'publicList': {
      const names = resource.public?.fields ?? [];
      const properties = { ...(names.includes('id') && { id: INTEGER }), ...rowSchemasOf(only(names)) };
      return objectSchema(properties, names);
    }
    case 'tracked':
      return trackedSchema(fields);
    case 'newRecord': {
      const required = Object.entries(fields)
        .filter(([, field]) => field.required && !field.when && initialValue(field) === null)
        .map(([name]) => name);
      return objectSchema(inputSchemasOf({ ...fields, ...instructions }), required);
    }
    case 'changes':
      return objectSchema(inputSchemasOf({ ...fields, ...instructions }), []);
    case 'publicForm':
      return objectSchema(inputSchemasOf(only(resource.publicForm)));
    case 'filters': {
      const names = [...namedFiltersOf(resource).keys()];
      return objectSchema(Object.fromEntries(names.map((name) => [name, STRING])), []);
    }
  }
}

/** A tracking response has one key for each public field, and a reference appears only as its name. */
function trackedSchema(fields: Fields): JsonSchema {
  const properties = Object.entries(fields).flatMap(([name, field]) => {
    const key = shownKey(name, field);
    const inner = publicInnerFields(field);
    if (inner) return [[key, arraySchema(trackedSchema(inner))]];
    return field.isPublic ? [[key, rowSchemasOf({ [name]: field })[key]]] : [];
  });
  return objectSchema(Object.fromEntries(properties));
}
