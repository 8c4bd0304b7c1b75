import type { DecimalMark } from '../../../../contract/amount';
import type { DateOrder } from '../../../../contract/import';
import { phrase, type Phrase } from '../../../../i18n/server/phrase';
import { amountOf, parseField } from '../../../../resources/define/fields';
import { Invalid, invalid, type Locality } from '../../../../resources/define/fields/field-type';
import { parseTyped } from '../../../records/fields';
import { firstOfSeveralPhones } from '../../../records/fields/phone-numbers';
import { cellText, ERROR_TEXT, isNumberCell, shownText, type Cell } from '../cells/cell';
import type { Column } from '../cells/columns';
import { parseDateBothWays } from '../cells/dates';
import { serialToWallTime } from '../cells/serial-dates';
import { splitDecimals, splitList } from '../cells/lists';
import { wasCut } from '../cells/long-cells';
import { datesIn, isDated } from './date-order';
import { readNumberCell, showsOtherCurrency } from './read-number';

const ROUNDED = /^[+-]?\d([.,]\d+)?E\+\d+$/i;
/** Matches the serial number of a date from 1954 to 2173, which is what a cell shows after losing its date format. */
const SERIAL = /^[2-9]\d{4}([.,]\d+)?$/;
/** An accounting format writes its currency before the dash. */
const DASH = /^(Rp\.?|\$)? *[-–—]+$/;

export interface Reading extends Locality {
  order: DateOrder;
  decimalMark: DecimalMark;
  warn(warning: Phrase): void;
}

/** Returns a cell's value or list of values, null if the cell is empty, or an `Invalid`. A reference stays a name. */
export function readCell(cell: Cell, column: Column, reading: Reading): unknown {
  const { valueField: field, entryKey, label } = column;
  const isDecimal = column.part.style === 'decimal';
  const text = cellText(cell);
  const kind = typeof cell === 'object' ? cell.kind : 'text';
  if (text === '') return null;
  if (kind === 'error' || ERROR_TEXT.test(text)) return invalid('errorCell', { label }, { value: text });
  if (wasCut(text)) return invalid('cutCell', { label });
  if (kind === 'date' && ('lookup' in field || isDecimal))
    return invalid('becameDate', { label }, { value: text });
  if (isSerialDate(cell, column)) {
    const is1904 = isNumberCell(cell) && Boolean(cell.is1904);
    const date = readValue(serialToWallTime(Number(text.replace(',', '.')), is1904) ?? text, column, reading);
    return entryKey && !(date instanceof Invalid) ? [date] : date;
  }
  if (field.type === 'money' && showsOtherCurrency(cell, field.currency))
    return invalid('otherCurrency', { label }, { value: shownText(cell), currency: field.currency });
  const number = readNumberCell(cell, column);
  if (number || !entryKey || ROUNDED.test(text)) {
    const value = number ? parseField(field, number.decimal, reading) : readValue(text, column, reading);
    return entryKey && !(value instanceof Invalid) ? [value] : value;
  }

  const items = isDated(column) ? datesIn(cell) : (amountOf(field) ? splitDecimals : splitList)(text);
  const values = items.map((item) => (item === '' ? null : readValue(item, column, reading)));
  return values.find((value) => value instanceof Invalid) ?? values;
}

export function isSerialDate(cell: Cell, column: Column): boolean {
  return isDated(column) && SERIAL.test(cellText(cell));
}

function readValue(text: string, { valueField: field, part, label }: Column, reading: Reading): unknown {
  if (ROUNDED.test(text) && !('multiline' in field))
    return invalid('roundedNumber', { label }, { value: text });
  if (DASH.test(text) && !part.acceptsDash) return null;
  const { order, decimalMark, warn } = reading;
  const firstPhone = 'format' in field && field.format === 'phone' && firstOfSeveralPhones(text);
  if (firstPhone) warn(phrase('firstPhone', { value: firstPhone }));
  const input = part.read?.(firstPhone || text, field, {
    decimalMark,
    parseDate: (date) => parseDateBothWays(date)?.[order],
  });
  return input instanceof Invalid || 'target' in field ? input : parseTyped(field, input, reading);
}
