import { declares, invalid, type FieldOptions, type SharedPart } from './field-type';

const LARGEST = 2_147_483_647;

export interface IntegerField extends FieldOptions {
  type: 'integer';
  min?: number;
  max?: number;
  default?: number;
}

export const integer = declares<IntegerField>('integer');

export const integerPart: SharedPart<IntegerField, number> = {
  filter: 'number',
  initial: (field) => field.default,
  parse(input, field) {
    const { min = -LARGEST, max = LARGEST } = field;
    const value = wholeNumber(input);
    return value !== undefined && value >= min && value <= max
      ? value
      : invalid('notInteger', field, { min, max });
  },
};

/** A whole number, given as one or as its digits. */
export function wholeNumber(input: unknown): number | undefined {
  const value = typeof input === 'string' && /^\s*[+-]?\d+\s*$/.test(input) ? Number(input) : input;
  return typeof value === 'number' && Number.isSafeInteger(value) ? value : undefined;
}
