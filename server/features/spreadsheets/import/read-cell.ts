import { isPlaceholder } from '../../../../contract/tracking-number';
import { phrase, type Phrase } from '../../../../i18n/server/phrase';
import { amountOf, parseField, type Field } from '../../../../resources/define/fields';
import { Invalid, invalid, type Locality } from '../../../../resources/define/fields/field-type';
import type { ImportContext } from '../../../../resources/define/fields/sheet-part';
import { parseTyped } from '../../../records/fields';
import { firstOfSeveralPhones } from '../../../records/fields/phone-numbers';
import { cellText, ERROR_TEXT, isNumberCell, shownText, type Cell } from '../cells/cell';
import { isDated, type Column } from '../cells/columns';
import { isZeroDate, looksLikeRange } from '../cells/dates';
import { serialToWallTime } from '../cells/serial-dates';
import { splitDecimals, splitIdentifiers, splitList } from '../cells/lists';
import { wasCut } from '../cells/long-cells';
import { saysNoNumber, saysNoValue } from '../cells/placeholders';
import { datesIn } from './date-order';
import { readNumberCell, showsOtherCurrency } from './read-number';

const ROUNDED = /^[+-]?\d([.,]\d+)?E\+\d+$/i;
/** Matches the serial number of a date from 1954 to 2173, which is what a cell shows after losing its date format. */
const SERIAL = /^[2-9]\d{4}([.,]\d+)?$/;
/** An accounting format writes its currency before the dash. */
const DASH = /^(Rp\.?|\$)? *[-–—]+$/;

export interface Reading extends Locality, ImportContext {
  warn(warning: Phrase): void;
}

/** Returns a cell's value or list of values, null if the cell is empty, or an `Invalid`. A reference stays a name. */
export function readCell(cell: Cell, column: Column, reading: Reading): unknown {
  const { valueField: field, entryKey, label } = column;
  const isDecimal = column.part.style === 'decimal';
  const text = cellText(cell);
  const kind = typeof cell === 'object' ? cell.kind : 'text';
  // A formula that looks up an empty cell gives 0. For a switch, that is an answer.
  const isFormulaZero =
    isNumberCell(cell) && cell.isFormula && cell.value === 0 && !field.required && field.type !== 'toggle';
  if (text === '' || isFormulaZero) return null;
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
    return entryKey && value !== null && !(value instanceof Invalid) ? [value] : value;
  }

  const values = splitCell(cell, column, reading).map((item) =>
    item === '' ? null : readValue(item, column, reading),
  );
  if (values.every((value) => value === null)) return null;
  return values.find((value) => value instanceof Invalid) ?? values;
}

export function isSerialDate(cell: Cell, column: Column): boolean {
  return isDated(column) && SERIAL.test(cellText(cell));
}

function splitCell(cell: Cell, column: Column, { warn }: Reading): string[] {
  const text = cellText(cell);
  if (isDated(column)) return datesIn(cell);
  if (amountOf(column.valueField)) return splitDecimals(text);
  if (!('lookup' in column.valueField)) return splitList(text);
  const { items, isDoubtful } = splitIdentifiers(text);
  if (isDoubtful) warn(phrase('doubtfulList', { value: text, items: items.map((item) => `[${item}]`) }));
  return items;
}

function readValue(text: string, column: Column, reading: Reading): unknown {
  const { valueField: field, part, label } = column;
  if (ROUNDED.test(text) && !('multiline' in field))
    return invalid('roundedNumber', { label }, { value: text });
  if ((DASH.test(text) && !part.acceptsDash && !('target' in field)) || (isDated(column) && isZeroDate(text)))
    return null;
  const firstPhone = 'format' in field && field.format === 'phone' && firstOfSeveralPhones(text);
  if (firstPhone) reading.warn(phrase('firstPhone', { value: firstPhone }));
  const input = part.read?.(firstPhone || text, field, reading);
  // A name is left for the lookup, since a record may really be called `TBA`.
  if ('target' in field) return input;

  const value = input instanceof Invalid ? input : parseTyped(field, input, reading);
  if (isPlaceholderFor(field, text, value)) {
    warnOfPlaceholder(text, reading.warn);
    return null;
  }
  const isRange =
    value instanceof Invalid && isDated(column) && !reading.parseDate(text) && looksLikeRange(text);
  return isRange ? invalid('dateRange', { label }, { value: text }) : value;
}

/** A remark and a required name are taken as written, and so is any word that the field has a meaning for. */
function isPlaceholderFor(field: Field, text: string, value: unknown): boolean {
  if (value instanceof Invalid) return saysNoValue(text) || isPlaceholder(text);
  if (field.type !== 'text' || field.multiline) return false;
  if (!field.lookup) return !field.required && text !== '0' && saysNoValue(text);
  if (!field.suggestions) return saysNoNumber(text);
  return isPlaceholder(text) && !field.suggestions.includes(text.toUpperCase());
}

/** A dash needs no word, since it looks as empty as it is. */
export function warnOfPlaceholder(text: string, warn: Reading['warn']): void {
  if (/[\p{L}\d]/u.test(text)) warn(phrase('placeholder', { value: text }));
}
