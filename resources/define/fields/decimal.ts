import Big from 'big.js';
import {
  decimalsIn,
  formatAmount,
  isDecimal,
  readAmountBothWays,
  type AmountFormat,
} from '../../../contract/amount';
import { STRING } from '../../../contract/json-schema';
import type { Label } from '../../../contract/label';
import { LIMITS } from '../../../contract/limits';
import { asText, declares, invalid, type FieldOptions, type SharedPart } from './field-type';

const DEFAULT_SCALE = 2;

interface DecimalOptions extends FieldOptions {
  /** The number of decimals, from 0 to 6. 2 unless given. */
  scale?: number;
  min?: number;
  max?: number;
  default?: number;
  /** `false` leaves out the total under its column. */
  total?: boolean;
  /** What the form and an import say of a value that is allowed, but probably a slip. */
  warn?: (value: string) => Label | undefined;
}

/** An exact number. Its value is text with a decimal point, such as `1250.50`, since a JavaScript number is not exact. */
export interface DecimalField extends DecimalOptions {
  type: 'decimal';
  unit?: string;
  /** It is a latitude or a longitude: it has no thousands, may be written with minutes and a side, and is rounded to `scale`. */
  degrees?: boolean;
}

export interface MoneyField extends DecimalOptions {
  type: 'money';
  /** An ISO 4217 code, such as IDR. */
  currency: string;
}

export const decimal = declares<DecimalField>('decimal');
export const money = declares<MoneyField>('money');

type Field = DecimalField | MoneyField;

export const decimalPart: SharedPart<Field, string> = {
  filter: 'number',
  amount: formatOf,
  initial: (field) => (field.default === undefined ? undefined : padded(String(field.default), field)),
  same: (a, b) => (isDecimal(a) && isDecimal(b) ? Big(a).eq(b) : a === b),
  text: ({ name, field, row, language }) => formatAmount(asText(row[name]), formatOf(field), language),

  parse(input, field) {
    const { scale, degrees } = formatOf(field);
    const value = degrees ? toBig(input)?.round(scale) : toBig(input);
    if (!value) return invalid('notDecimal', field);
    const { min, max } = field;
    const limit = LIMITS.decimalDigits;
    if (!value.round(scale).eq(value)) return invalid('tooManyDecimals', field, { limit: scale });
    if (!value.prec(limit).eq(value) || value.abs().gte(10 ** limit))
      return invalid('tooManyDigits', field, { limit });
    if (min !== undefined && value.lt(min)) return invalid('belowMin', field, { min });
    if (max !== undefined && value.gt(max)) return invalid('aboveMax', field, { max });
    return value.toFixed(scale);
  },

  jsonSchema: () => ({
    ...STRING,
    format: 'decimal',
    description: 'As in "1250.50". A save also takes a number',
  }),
  sample: ({ min, max }) => String(Math.min(Math.max(min ?? 1, 1), max ?? Infinity)),
  sheet: {
    style: 'decimal',
    write: (value) => ({ decimal: String(value) }),
    read(text, field, { decimalMark }) {
      const readings = readAmountBothWays(text, formatOf(field));
      const problem = Object.keys(readings).length > 0 ? 'otherDecimalMark' : 'unreadableNumber';
      return readings[decimalMark] ?? invalid(problem, field, { value: text });
    },
  },
};

function formatOf(field: Field): AmountFormat {
  const { scale = DEFAULT_SCALE } = field;
  return field.type === 'money'
    ? { scale, currency: field.currency }
    : { scale, unit: field.unit, degrees: field.degrees };
}

/** A JSON number is taken as the shortest decimal that gives it, which is what its sender wrote. */
export function toBig(input: unknown): Big | undefined {
  if (typeof input === 'number') return Number.isFinite(input) ? Big(input) : undefined;
  const text = typeof input === 'string' ? input.trim().replace(/^\+/, '') : '';
  return text.length <= LIMITS.textLength && isDecimal(text) ? Big(text) : undefined;
}

/** Nearly every stored value has this form already. */
const PLAIN_DECIMAL = /^(?:0|[1-9]\d*)\.(\d+)$/;

/** Writes a decimal with the field's decimals. One that was stored while the field had more keeps them. */
export function padded(value: string | Big, { scale = DEFAULT_SCALE }: { scale?: number }): string {
  if (typeof value === 'string' && PLAIN_DECIMAL.exec(value)?.[1]?.length === scale) return value;
  const exact = Big(value);
  return exact.toFixed(Math.max(scale, decimalsIn(exact.toFixed())));
}
