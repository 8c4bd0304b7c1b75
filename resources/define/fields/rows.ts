import { isObject } from '../../../contract/envelope';
import { arraySchema, objectSchema } from '../../../contract/json-schema';
import { phrase, type Problem } from '../../../i18n/server/phrase';
import {
  declares,
  Invalid,
  invalid,
  isBlank,
  type FieldOptions,
  type SharedPart,
  type Values,
} from './field-type';
import { inputSchemasWith, rowSchemasWith } from './json-schemas';
import { parseValue, sameValue, scalarPart, type ScalarField } from './scalars';

/** Repeating rows that belong to the record and are saved with it, such as a shipment's invoices. */
export interface RowsField extends FieldOptions {
  type: 'rows';
  fields: Record<string, ScalarField>;
  max: number;
  /** A rule for each row. A text counts only for a cell that has changed. `record` has the fields above the rows. */
  check?(row: Values, record: Values): Record<string, Problem | false | null> | undefined;
  /** Indexes on the rows' own table. */
  indexes?: readonly (readonly string[])[];
}

export const rows = declares<RowsField>('rows');

export const rowsPart: SharedPart<RowsField, Values[]> = {
  filter: 'text',
  unsortable: true,
  empty: () => [],
  aliases: (_name, field) => (onlyField(field) ? Object.keys(field.fields) : []),

  // Empty entries go too, so that the server's errors count the rows as the form shows them.
  toInput: (value, { fields }) =>
    Array.isArray(value)
      ? value.map((entry: unknown) => (isObject(entry) ? entryInput(fields, entry) : entry))
      : value,

  same(a, b, field) {
    const [left, right] = [a.filter(isFilled), b.filter(isFilled)];
    const fields = Object.entries(field.fields);
    return (
      left.length === right.length &&
      left.every((entry, at) => fields.every(([name, sub]) => sameValue(sub, entry[name], right[at]?.[name])))
    );
  },

  // Blank entries keep their place as `{}` until the record is stored, so that errors name the right input.
  parse(input, field, locality) {
    const only = onlyField(field);
    const given: unknown = only && typeof input === 'string' ? [input] : input;
    if (!Array.isArray(given)) return invalid('notList', field);
    const problems: Invalid['problems'][number][] = [];
    const entries: Values[] = [];

    for (const [at, item] of given.entries()) {
      const source: unknown = isObject(item)
        ? withOwnNames(field, item)
        : only
          ? { [only]: item }
          : (item ?? {});
      const known = Object.keys(field.fields);
      const isEntry =
        isObject(source) && (Object.keys(source).length === 0 || known.some((key) => key in source));
      if (!isEntry) return invalid('notEntry', field, { known });
      const entry: Values = {};
      entries.push(entry);
      if (known.every((name) => isBlank(source[name]))) continue;

      for (const [name, sub] of Object.entries(field.fields)) {
        const value = parseValue(sub, source[name], locality);
        entry[name] = value;
        const refusal = value instanceof Invalid ? value.problems[0]?.phrase : undefined;
        const problem = value === null && sub.required ? phrase('required', { field: sub.label }) : refusal;
        if (problem) problems.push({ at: `${at}.${name}`, phrase: problem });
      }
    }

    const length = entries.filter(isFilled).length;
    if (length > field.max) return invalid('tooManyEntries', field, { length, limit: field.max });
    if (problems.length > 0) return new Invalid(problems);
    return length > 0 ? entries : [];
  },

  jsonSchema: ({ fields }) => arraySchema(objectSchema(inputSchemasWith(scalarPart, fields), [])),
  rowSchemas: (name, { fields }) => ({
    [name]: arraySchema(objectSchema(rowSchemasWith(scalarPart, fields))),
  }),
  sample: async ({ fields }, { values }) => [await values(fields)],
  // Each field of the rows has a column of its own.
  sheet: null,
};

/** A cell may come under another name, such as `port` for `port_id`. */
export function withOwnNames({ fields }: RowsField, entry: Values): Values {
  const aliased = Object.entries(fields).flatMap(([name, sub]) =>
    (scalarPart(sub).aliases?.(name, sub) ?? []).flatMap((alias) =>
      alias in entry ? [[name, entry[alias]]] : [],
    ),
  );
  return { ...Object.fromEntries(aliased), ...entry };
}

function entryInput(fields: RowsField['fields'], entry: Values): Values {
  const cells = Object.entries(fields).map(([key, sub]) => [
    key,
    scalarPart(sub).toInputInRow?.(entry[key]) ?? entry[key] ?? '',
  ]);
  return Object.fromEntries(cells);
}

export function isFilled(entry: Values): boolean {
  return Object.keys(entry).length > 0;
}

/** Rows of a single field may also be written as plain values, and under that field's name. */
function onlyField(field: RowsField): string | undefined {
  const [first, second] = Object.keys(field.fields);
  return second ? undefined : first;
}
