import type { OutCell } from '../../../../resources/define/fields/sheet-part';
import { outText } from '../cells/cell';
import { escapeFormula } from '../cells/formulas';
import type { OutTable } from './table';

/** Without this mark, Excel reads UTF-8 text in the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

/** In some locales Excel splits at semicolons, so an unquoted semicolon would start a cell that is not escaped. */
const NEEDS_QUOTES = /[",;\t\r\n\ufeff]|^ | $/;

export async function* toCsv({ columns, batches }: OutTable): AsyncGenerator<Buffer> {
  yield Buffer.from(BYTE_ORDER_MARK + csvLine(columns.map(({ heading }) => heading)));
  for await (const rows of batches) yield Buffer.from(rows.map(csvLine).join(''));
}

const csvLine = (cells: readonly OutCell[]) => `${cells.map(csvCell).join()}\r\n`;

/** Papa Parse, which reads the files, would spend a quarter of an export's time on this. */
function csvCell(cell: OutCell): string {
  if (cell === null || cell === '') return '';
  if (typeof cell !== 'string') return outText(cell);
  const text = escapeFormula(cell);
  return NEEDS_QUOTES.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
}
