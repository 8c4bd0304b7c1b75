import { isDecimal } from '../../contract/amount';
import { isDay } from '../../contract/calendar-day';
import type { Condition, Filter } from '../../contract/filters';
import { fold } from '../../contract/folding';
import { isBlank, type Values } from '../../resources/define/fields/field-type';

/** A column filter on a loaded row, for an API that cannot filter by column itself. */
export function passes(row: Values, { field, condition, value }: Filter): boolean {
  const cell = row[field];
  if (isBlank(cell)) return ['is_null', 'not_equal', 'not_contain'].includes(condition);

  const wanted = fold(String(value ?? ''));
  const found = fold(String(cell)).slice(0, isDay(wanted) ? wanted.length : undefined);
  const isNumber = typeof cell === 'number' || (found.includes('.') && isDecimal(found) && isDecimal(wanted));
  const order = isNumber ? Math.sign(Number(cell) - parseFloat(wanted)) : found.localeCompare(wanted);
  const results: Record<Condition, boolean> = {
    contain: found.includes(wanted),
    not_contain: !found.includes(wanted),
    start_with: found.startsWith(wanted),
    end_with: found.endsWith(wanted),
    equal: order === 0,
    not_equal: order !== 0,
    greater_than: order > 0,
    greater_than_equal: order >= 0,
    less_than: order < 0,
    less_than_equal: order <= 0,
    is_null: false,
    is_not_null: true,
  };
  return results[condition];
}
