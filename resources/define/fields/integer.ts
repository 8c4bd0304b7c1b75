import { formatAmount, readWholeAmount, type AmountFormat } from '../../../contract/amount';
import { INTEGER } from '../../../contract/json-schema';
import { asText, declares, invalid, type FieldOptions, type SharedPart } from './field-type';

const LARGEST = 2_147_483_647;

export interface IntegerField extends FieldOptions {
  type: 'integer';
  min?: number;
  max?: number;
  default?: number;
  /** It counts something, unlike a year or a position, so it gets separators and a total. A `unit` implies it. */
  amount?: boolean;
  unit?: string;
  /** `false` leaves out the total under an amount's column. */
  total?: boolean;
}

export const integer = declares<IntegerField>('integer');

export const integerPart: SharedPart<IntegerField, number> = {
  filter: 'number',
  amount: formatOf,
  text({ name, field, row, language }) {
    const format = formatOf(field);
    return format ? formatAmount(asText(row[name]), format, language) : asText(row[name]);
  },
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
    read: (text, { unit }) => readWholeAmount(text, { scale: 0, unit }) ?? text,
  },
};

function formatOf({ amount, unit }: IntegerField): AmountFormat | undefined {
  return amount || unit ? { scale: 0, unit } : undefined;
}

/** A whole number, given as one or as its digits. */
export function wholeNumber(input: unknown): number | undefined {
  const value = typeof input === 'string' && /^\s*[+-]?\d+\s*$/.test(input) ? Number(input) : input;
  return typeof value === 'number' && Number.isSafeInteger(value) ? value : undefined;
}
