import Big from 'big.js';
import { LIMITS } from '../../../../contract/limits';
import { amountOf } from '../../../../resources/define/fields';
import { isNumberCell, type Cell } from '../cells/cell';
import type { Column } from '../cells/columns';

/**
 * Reads a workbook's number cell for a column of numbers, and returns undefined for any other cell or column. A formula's
 * result often has more decimals than its cell shows. Those are rounded to the field's scale, and `roundedTo` says so.
 */
export function readNumberCell(cell: Cell, { part, valueField }: Column) {
  if (!isNumberCell(cell) || (part.style !== 'number' && part.style !== 'decimal')) return undefined;
  const { scale = 0, unit } = amountOf(valueField) ?? {};
  // A cell that shows 11% holds 0.11.
  const factor = unit === '%' && cell.text.includes('%') ? 100 : 1;
  const value = Big(cell.value).prec(LIMITS.decimalDigits).times(factor);
  const isRounded = (cell.shownDecimals ?? Infinity) <= scale && !value.round(scale).eq(value);
  return isRounded ? { decimal: value.toFixed(scale), roundedTo: scale } : { decimal: value.toFixed() };
}
