import Papa from 'papaparse';
import type { OutCell } from '../../../../resources/define/fields/sheet-part';
import { outText } from '../cells/cell';
import { escapeFormula } from '../cells/formulas';
import type { OutTable } from './table';

/** Without it, Excel takes UTF-8 for its own code page. */
const BYTE_ORDER_MARK = '\ufeff';

export async function* csvOf({ columns, batches }: OutTable): AsyncGenerator<Buffer> {
  yield Buffer.from(BYTE_ORDER_MARK + csvLines([columns.map(({ heading }) => heading)]));
  for await (const rows of batches) yield Buffer.from(csvLines(rows));
}

function csvLines(rows: readonly OutCell[][]): string {
  const texts = rows.map((row) =>
    row.map((cell) => (typeof cell === 'string' ? escapeFormula(cell) : outText(cell))),
  );
  // Where Excel splits at semicolons, one outside quotes would start a cell that nothing has escaped.
  return `${Papa.unparse(texts, { quotes: (text: string) => /[;\t]/.test(text) })}\r\n`;
}
