import type { FieldOf } from '.';
import type { FieldOptions, Values } from './field-type';

type OwnOptions<Field> = Field extends unknown
  ? Omit<Field, keyof FieldOptions | 'unique' | 'lookup'>
  : never;

/** A type with its own options, as in `{ type: 'money', currency: 'IDR' }`. */
type Shown = OwnOptions<FieldOf<'text' | 'integer' | 'decimal' | 'money' | 'toggle' | 'day' | 'choice'>>;

interface ComputedOptions<As> extends Pick<
  FieldOptions,
  'label' | 'heading' | 'listed' | 'extra' | 'isPublic' | 'publicAs'
> {
  /** The type as which it is shown, sorted, filtered and exported. Text unless given. */
  as?: As;
  /** Gets the record's stored fields, and the computed ones above it. Null, NaN and Infinity leave the column empty. */
  value(row: Values): unknown;
}

/** A column that is not stored, but worked out whenever a record is read. In all else it is a field of its type. */
export function computed<const As extends Shown = { type: 'text' }>({
  as,
  value,
  ...options
}: ComputedOptions<As>) {
  const shown = (as ?? { type: 'text' }) as NoInfer<As>;
  return { ...shown, ...options, derived: true, compute: value };
}
