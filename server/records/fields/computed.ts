import Big from 'big.js';
import { LIMITS } from '../../../contract/limits';
import { say } from '../../../i18n/server/say';
import { amountOf, parseField, type Field } from '../../../resources/define/fields';
import { Invalid, isBlank, type Values } from '../../../resources/define/fields/field-type';
import type { Reader } from '../core/reader';
import type { BoundField, ServerPart } from './server-part';

/** A computed field has no column. It is sorted and filtered as its type is, over the table that `withComputed` makes. */
export function computedPart({ filterFields }: ServerPart<Field>): ServerPart<Field> {
  return { columns: () => [], select: () => ({}), restored: () => undefined, filterFields };
}

/** Sets a computed field in each row. Where its function fails, only that cell is empty, and the log says why. */
export function computeCells(
  { resource, name, field }: BoundField,
  reader: Reader,
  rows: readonly Values[],
): void {
  let failure: { err: unknown; id: unknown } | undefined;
  for (const row of rows) {
    try {
      row[name] = asValueOf(field, field.compute?.(row), reader);
    } catch (err) {
      row[name] = parseField(field, null, reader);
      failure ??= { err, id: row.id };
    }
  }
  if (failure)
    reader.log.warn({ ...failure, resource: resource.name, field: name }, 'Could not compute a field');
}

function asValueOf(field: Field, result: unknown, reader: Reader): unknown {
  if (isBlank(result) || (typeof result === 'number' && !Number.isFinite(result)))
    return parseField(field, null, reader);
  // The last digits of a float are noise, and would round 1.005 down.
  const exact =
    typeof result === 'number' ? Big(result).prec(LIMITS.decimalDigits).toFixed() : String(result);
  if (field.type === 'text') return exact;
  const scale = amountOf(field)?.scale;
  if (field.type === 'integer') return Number(Big(exact).round().toFixed());
  if (scale !== undefined) return Big(exact).round(scale).toFixed(scale);
  const value = parseField(field, result, reader);
  if (value instanceof Invalid)
    throw new TypeError(value.problems.map(({ phrase }) => say(phrase)).join(' '));
  return value;
}
