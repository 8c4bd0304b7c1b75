import type { AmountFormat } from '../../../contract/amount';
import type { FilterKind } from '../../../contract/filters';
import type { JsonSchema } from '../../../contract/json-schema';
import { countPart, type CountField } from './count';
import { emailsPart, type EmailsField } from './emails';
import { asText, Invalid, type FieldInRow, type Locality, type SharedPart } from './field-type';
import { iconPart, type IconField } from './icon';
import { imagePart, type ImageField } from './image';
import { inputSchemasWith, rowSchemasWith } from './json-schemas';
import { passwordPart, type PasswordField } from './password';
import { referencesPart, type ReferencesField } from './references';
import { rowsPart, type RowsField } from './rows';
import { parseWith, sameWith, scalarParts, type ScalarField } from './scalars';
import { timeZonePart, type TimeZoneField } from './time-zone';

export type Field =
  | ScalarField
  | TimeZoneField
  | EmailsField
  | IconField
  | PasswordField
  | ImageField
  | ReferencesField
  | CountField
  | RowsField;

export type FieldType = Field['type'];
export type FieldOf<Type extends FieldType> = Extract<Field, { type: Type }>;
export type Fields = Record<string, Field>;

export const sharedParts = {
  ...scalarParts,
  timeZone: timeZonePart,
  emails: emailsPart,
  icon: iconPart,
  password: passwordPart,
  image: imagePart,
  references: referencesPart,
  count: countPart,
  rows: rowsPart,
} satisfies { [Type in FieldType]: SharedPart<FieldOf<Type>, unknown> };

/** The value that a field of the given type holds when it is not empty. */
export type ValueOfType<Type extends FieldType> =
  (typeof sharedParts)[Type] extends SharedPart<FieldOf<Type>, infer Value> ? Value : never;

export function sharedPart(field: Field): SharedPart<Field, unknown> {
  return sharedParts[field.type];
}

/** The value to store for an input, or an `Invalid`. */
export function parseField(field: Field, input: unknown, locality: Locality): unknown {
  return parseWith(sharedPart(field), field, input, locality);
}

export function isSame(field: Field, a: unknown, b: unknown): boolean {
  return sameWith(sharedPart(field), field, a, b);
}

/** What a save sends for a value as it was read or typed. */
export function toInput(field: Field, value: unknown): unknown {
  const part = sharedPart(field);
  return part.toInput ? part.toInput(value ?? null, field) : (value ?? null);
}

/** Whether two values, as they were read or typed, would be stored as the same. */
export function isSameInput(field: Field, a: unknown, b: unknown): boolean {
  const [left, right] = [a, b].map((value) =>
    parseField(field, typeof value === 'string' ? value : toInput(field, value), { timeZone: 'UTC' }),
  );
  if (!(left instanceof Invalid || right instanceof Invalid)) return isSame(field, left, right);
  // The JSON of a chosen file says nothing about the file.
  return sharedPart(field).multipart ? a === b : JSON.stringify(a) === JSON.stringify(b);
}

/** The keys of a row that change with a field: its own, and such as the name beside a reference's id. */
export function rowKeysOf(name: string, field: Field): string[] {
  return [...new Set([name, ...Object.keys(rowSchemasOf({ [name]: field }))])];
}

export function emptyValue(field: Field): unknown {
  return sharedPart(field).empty?.(field) ?? null;
}

export function initialValue(field: Field): unknown {
  return sharedPart(field).initial?.(field) ?? emptyValue(field);
}

/** The key of a row that holds what people read: `shipper_name` for `shipper_id`. */
export function shownKey(name: string, field: Field): string {
  return sharedPart(field).shownAs?.(name, field) ?? name;
}

/** How a field's column is filtered, if it can be. Rows are filtered by their words, so they need some. */
export function filterKindOf(field: Field): FilterKind | undefined {
  const hasWords =
    !('fields' in field) || Object.values(field.fields).some((sub) => filterKindOf(sub) === 'text');
  return hasWords ? sharedPart(field).filter : undefined;
}

/** How a field is shown and typed, if it is an amount. */
export function amountOf(field: Field): AmountFormat | undefined {
  return sharedPart(field).amount?.(field);
}

/** Whether a list has a total under the field's column. */
export function hasTotal(field: Field): boolean {
  return (
    amountOf(field) !== undefined && field.listed !== false && !('total' in field && field.total === false)
  );
}

export function fieldText(shown: FieldInRow<Field>): string {
  const { name, field, row } = shown;
  return sharedPart(field).text?.(shown) ?? asText(row[shownKey(name, field)]);
}

/** Every name that an input may carry the field under, its own first. */
export function inputNames(name: string, field: Field): string[] {
  return [name, ...(field.sendAs ? [field.sendAs] : []), ...(sharedPart(field).aliases?.(name, field) ?? [])];
}

export function rowSchemasOf(fields: Fields): Record<string, JsonSchema> {
  return rowSchemasWith(sharedPart, fields);
}

export function inputSchemasOf(fields: Fields): Record<string, JsonSchema> {
  return inputSchemasWith(sharedPart, fields);
}

/** The public fields inside repeating rows: those that are marked, or all if only the rows as a whole are. */
export function publicInnerFields(field: Field): Fields | undefined {
  if (!('fields' in field)) return undefined;
  const inner = Object.entries(field.fields);
  const marked = inner.filter(([, { isPublic }]) => isPublic);
  if (marked.length > 0) return Object.fromEntries(marked);
  const { isPublic, publicAs } = field;
  return isPublic
    ? Object.fromEntries(inner.map(([name, each]) => [name, { ...each, isPublic, publicAs }]))
    : undefined;
}
