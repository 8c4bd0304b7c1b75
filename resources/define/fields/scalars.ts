import { choicePart, type ChoiceField } from './choice';
import { colorPart, type ColorField } from './color';
import { dayPart, type DayField } from './day';
import { decimalPart, type DecimalField, type MoneyField } from './decimal';
import { isBlank, type Locality, type SharedPart } from './field-type';
import { filePart, type FileField } from './file';
import { instantPart, type InstantField } from './instant';
import { integerPart, type IntegerField } from './integer';
import { referencePart, type ReferenceField } from './reference';
import { textPart, type TextField } from './text';
import { togglePart, type ToggleField } from './toggle';

/** The types that may also stand inside repeating rows. */
export type ScalarField =
  | TextField
  | IntegerField
  | DecimalField
  | MoneyField
  | ToggleField
  | DayField
  | InstantField
  | ColorField
  | ChoiceField
  | FileField
  | ReferenceField;

export const scalarParts = {
  text: textPart,
  integer: integerPart,
  decimal: decimalPart,
  money: decimalPart,
  toggle: togglePart,
  day: dayPart,
  instant: instantPart,
  color: colorPart,
  choice: choicePart,
  file: filePart,
  reference: referencePart,
};

export function scalarPart(field: ScalarField): SharedPart<ScalarField, unknown> {
  return scalarParts[field.type];
}

export function parseValue(field: ScalarField, input: unknown, locality: Locality): unknown {
  return parseWith(scalarPart(field), field, input, locality);
}

export function sameValue(field: ScalarField, a: unknown, b: unknown): boolean {
  return sameWith(scalarPart(field), field, a, b);
}

export function parseWith<F>(
  part: SharedPart<F, unknown>,
  field: F,
  input: unknown,
  locality: Locality,
): unknown {
  return isBlank(input) ? (part.empty?.(field) ?? null) : part.parse(input, field, locality);
}

export function sameWith<F>(part: SharedPart<F, unknown>, field: F, a: unknown, b: unknown): boolean {
  if (isBlank(a) || isBlank(b)) return isBlank(a) && isBlank(b);
  return part.same ? part.same(a, b, field) : a === b;
}
