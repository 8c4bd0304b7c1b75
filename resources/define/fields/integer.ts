import { INTEGER } from '../../../contract/json-schema';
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
  toInput: (value) => wholeNumber(value) ?? value,
  parse(input, field) {
    const { min = -LARGEST, max = LARGEST } = field;
    const value = wholeNumber(input);
    return value !== undefined && value >= min && value <= max
      ? value
      : invalid('notInteger', field, { min, max });
  },
  jsonSchema: ({ min, max }) => ({ ...INTEGER, minimum: min, maximum: max }),
  sample: ({ min = 1 }) => min,
  sheet: {
    style: 'number',
    write: Number,
    // `1.234`, `1,234` and `1 234` are all one number, and `12,00` is whole.
    read: (text) =>
      text
        .replace(/[.,]00?$/, '')
        .replace(
          /^([+-]?\d{1,3})((?:[., ]\d{3})+)$/,
          (_, start: string, groups: string) => start + groups.replace(/\D/g, ''),
        ),
  },
};

/** A whole number, given as one or as its digits. */
export function wholeNumber(input: unknown): number | undefined {
  const value = typeof input === 'string' && /^\s*[+-]?\d+\s*$/.test(input) ? Number(input) : input;
  return typeof value === 'number' && Number.isSafeInteger(value) ? value : undefined;
}
