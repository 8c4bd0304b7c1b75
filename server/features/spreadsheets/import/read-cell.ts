import type { DateOrder } from '../../../../contract/import';
import { parseField } from '../../../../resources/define/fields';
import { Invalid, invalid, type Locality } from '../../../../resources/define/fields/field-type';
import { cellText, type Cell } from '../cells/cell';
import type { Column } from '../cells/columns';
import { parseDateBothWays } from '../cells/dates';
import { serialToWallTime } from '../cells/serial-dates';
import { splitList } from '../cells/lists';
import { isDated } from './date-order';

const ROUNDED = /^[+-]?\d([.,]\d+)?E\+\d+$/i;
const ERROR = /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!|#{2,})$/;
/** Matches the serial number of a date from 1954 to 2173, which is what a cell shows after losing its date format. */
const SERIAL = /^[2-9]\d{4}([.,]\d+)?$/;
const DASH = /^[-–—]+$/;

export interface Reading extends Locality {
  order: DateOrder;
}

/** Returns a cell's value or list of values, null if the cell is empty, or an `Invalid`. A reference stays a name. */
export function readCell(cell: Cell, column: Column, reading: Reading): unknown {
  const { valueField: field, entryKey, label } = column;
  const text = cellText(cell);
  const kind = typeof cell === 'object' ? cell.kind : 'text';
  if (text === '') return null;
  if (kind === 'error' || ERROR.test(text)) return invalid('errorCell', { label }, { value: text });
  if (kind === 'date' && 'lookup' in field) return invalid('becameDate', { label }, { value: text });
  if (isSerialDate(cell, column)) {
    const is1904 = typeof cell === 'object' && cell.kind === 'number' && cell.is1904;
    return readValue(serialToWallTime(Number(text.replace(',', '.')), is1904) ?? text, column, reading);
  }
  if (!entryKey || ROUNDED.test(text)) {
    const value = readValue(text, column, reading);
    return entryKey && !(value instanceof Invalid) ? [value] : value;
  }

  const values = splitList(text).map((item) => (item === '' ? null : readValue(item, column, reading)));
  return values.find((value) => value instanceof Invalid) ?? values;
}

export function isSerialDate(cell: Cell, column: Column): boolean {
  return isDated(column) && !column.entryKey && SERIAL.test(cellText(cell));
}

function readValue(text: string, { valueField: field, part, label }: Column, reading: Reading): unknown {
  if (ROUNDED.test(text) && !('multiline' in field))
    return invalid('roundedNumber', { label }, { value: text });
  if (DASH.test(text) && !part.acceptsDash) return null;
  const input = part.read?.(text, field, { parseDate: (date) => parseDateBothWays(date)?.[reading.order] });
  return input instanceof Invalid || 'target' in field ? input : parseField(field, input, reading);
}
