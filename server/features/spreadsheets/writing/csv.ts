import Papa from 'papaparse';
import type { OutCell } from '../../../../resources/define/fields/sheet-part';
import { outText } from '../cells/cell';
import { escapeFormula } from '../cells/formulas';
import type { OutTable } from './table';

/** Without this mark, Excel reads UTF-8 text in the computer's own code page. */
const BYTE_ORDER_MARK = '\ufeff';

export async function* toCsv({ columns, batches }: OutTable): AsyncGenerator<Buffer> {
  yield Buffer.from(BYTE_ORDER_MARK + csvLines([columns.map(({ heading }) => heading)]));
  for await (const rows of batches) yield Buffer.from(csvLines(rows));
}

function csvLines(rows: readonly OutCell[][]): string {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? escapeFormula(cell) : outText(cell))),
  );
  // In some locales Excel splits at semicolons, so an unquoted semicolon would start a cell that is not escaped.
  return `${Papa.unparse(texts, { quotes: (text: string) => /[;\t]/.test(text) })}\r\n`;
}
