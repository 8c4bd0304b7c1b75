import Big from 'big.js';
import { readAmountBothWays } from '../../../../contract/amount';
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
  const factor = unit === '%' && cell.isPercent ? 100 : 1;
  const value = Big(cell.value).prec(LIMITS.decimalDigits).times(factor);
  const isRounded = (cell.shownDecimals ?? Infinity) <= scale && !value.round(scale).eq(value);
  return isRounded ? { decimal: value.toFixed(scale), roundedTo: scale } : { decimal: value.toFixed() };
}

const CURRENCY = new RegExp(`Rp|\\p{Sc}|${Intl.supportedValuesOf('currency').join('|')}`, 'u');

/** Whether a number cell's format shows a currency, and not this one. */
export function showsOtherCurrency(cell: Cell, currency: string): boolean {
  const [sign] = (isNumberCell(cell) && CURRENCY.exec(cell.text)) || [];
  return sign !== undefined && !readAmountBothWays(`${sign} 1`, { scale: 0, currency }).point;
}
