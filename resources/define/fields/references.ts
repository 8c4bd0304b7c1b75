import { isObject } from '../../../contract/envelope';
import { arraySchema, INTEGER, objectSchema, STRING } from '../../../contract/json-schema';
import { LIMITS } from '../../../contract/limits';
import { Invalid, invalid, type Exactly, type FieldOptions, type SharedPart } from './field-type';
import { CARRIED_SCHEMA, parseId } from './reference';

interface ReferencesOptions extends FieldOptions {
  /** Fields of each chosen record that are read beside its `id` and `name`. */
  carry?: readonly string[];
}

/** Any number of records of another resource: written as ids, read as `[{ id, name }]`. */
export interface ReferencesField extends ReferencesOptions {
  type: 'references';
  target: string;
}

export interface Linked {
  id: number;
  name?: string;
  [carried: string]: unknown;
}

export function references<const Given extends ReferencesOptions>(
  target: string,
  options: Exactly<Given, ReferencesOptions>,
): NoInfer<Given> & { type: 'references'; target: string } {
  return { ...options, type: 'references', target };
}

export const referencesPart: SharedPart<ReferencesField, Linked[]> = {
  empty: () => [],
  toInput: (value) => [value ?? []].flat().map((each) => (isObject(each) ? each.id : each)),
  same: (a, b) => a.length === b.length && a.every(({ id }) => b.some((other) => other.id === id)),
  text: ({ name, row }) =>
    [row[name]]
      .flat()
      .flatMap((each) => (isObject(each) ? String(each.name) : []))
      .join(', '),
  parse(input, field) {
    const ids = parseIds(input, field);
    return ids instanceof Invalid ? ids : ids.map((id) => ({ id }));
  },
  jsonSchema: () => arraySchema(INTEGER),
  rowSchemas(name, { carry = [] }) {
    const carried = Object.fromEntries(carry.map((key) => [key, CARRIED_SCHEMA]));
    return { [name]: arraySchema(objectSchema({ id: INTEGER, name: STRING, ...carried })) };
  },
  sample: () => [],
  // The cell stays a list of names, which the import looks up.
  sheet: { entryKey: 'name', write: String, read: (text) => text },
};

/** A list of ids, or of records with them. Each counts once. */
function parseIds(input: unknown, field: FieldOptions): number[] | Invalid {
  if (!Array.isArray(input)) return invalid('notList', field);
  if (input.length > LIMITS.pageSize) {
    return invalid('tooManyEntries', field, { length: input.length, limit: LIMITS.pageSize });
  }
  const ids = new Set<number>();
  for (const entry of input) {
    const id = parseId(isObject(entry) ? entry.id : entry, field);
    if (id instanceof Invalid) return id;
    ids.add(id);
  }
  return [...ids];
}
