import { cleanText } from '../../../../contract/clean-text';
import { LIMITS } from '../../../../contract/limits';
import type { OutCell } from '../../../../resources/define/fields/sheet-part';
import { Refusal } from '../../../refusal';

/** A cell read from a file. `text` is what a spreadsheet shows, with dates as ISO 8601. */
export type Cell =
  | string
  | { kind: 'date' | 'error'; text: string }
  | NumberCell
  /** This cell is merged with `source`, a cell above it, or has a ditto mark for it. */
  | { kind: 'merged'; text: ''; source: Cell };

interface NumberCell {
  kind: 'number';
  text: string;
  /** The number without the digit grouping or rounding of its display format, but with the zeros that it adds. */
  plain: string;
  value: number;
  shownDecimals?: number;
  /** Its format shows 0.11 as 11%. */
  isPercent?: boolean;
  is1904?: boolean;
  isFormula?: boolean;
}

/** What a spreadsheet shows for a formula that failed. */
export const ERROR_TEXT = /^#(N\/A|REF!|VALUE!|DIV\/0!|NAME\?|NUM!|NULL!|SPILL!|CALC!|ERROR!|#{2,})$/;

/** A row of a file that is not empty. */
export interface Line {
  /** The row number that a spreadsheet shows. */
  number: number;
  cells: (Cell | undefined)[];
  /** It is hidden, by hand or by a filter. */
  isHidden?: boolean;
  /** The columns in which text is struck out. Their cells have only the rest. */
  struck?: number[];
  /** The record's first row, if this one only adds a container or an invoice to it. */
  continues?: Line;
}

export function outText(cell: OutCell): string {
  if (cell === null || typeof cell !== 'object') return String(cell ?? '');
  // With a fourth decimal, no reader can take `1.250` for thousands.
  if ('decimal' in cell)
    return /^-?[1-9]\d{0,2}\.\d{3}$/.test(cell.decimal) ? `${cell.decimal}0` : cell.decimal;
  return 'day' in cell ? cell.day : cell.moment;
}

export function isNumberCell(cell: Cell): cell is NumberCell {
  return typeof cell === 'object' && cell.kind === 'number';
}

export function shownText(cell: Cell | undefined): string {
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

export function cellAt({ cells }: Line, index: number): Cell {
  const cell = cells[index] ?? '';
  return typeof cell === 'object' && cell.kind === 'merged' ? cell.source : cell;
}

export function isEmpty(cell: Cell | undefined): boolean {
  const text = shownText(cell);
  return !/[!-~]/.test(text) && cleanText(text) === '';
}

export function cellText(cell: Cell): string {
  return cleanText(isNumberCell(cell) ? cell.plain : shownText(cell));
}

/** Returns `A` for 0, `AA` for 26. */
export function columnLetters(index: number): string {
  return (
    (index < 26 ? '' : columnLetters(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26))
  );
}

/** `count` includes the row of headings, which does not count towards the limit. */
export function refuseTooManyRows(count: number): void {
  if (count > LIMITS.importRows + 1) throw new Refusal(413, 'tooManyRows', { limit: LIMITS.importRows });
}

/** Returns a function that counts a row of so many cells, and refuses more than the limits allow. */
export function sizeCounter() {
  let [rows, cells] = [0, 0];
  return (width: number): void => {
    if (width > 0) refuseTooManyRows(++rows);
    cells += width;
    if (width > LIMITS.importColumns || cells > LIMITS.importCells)
      throw new Refusal(413, 'tooManyCells', { columns: LIMITS.importColumns, cells: LIMITS.importCells });
  };
}

/** Keeps the rows that are not empty, within the limits. */
export function lineCollector() {
  const lines: Line[] = [];
  const count = sizeCounter();

  return {
    lines,
    add(line: Line): void {
      const { cells, struck } = line;
      cells.length = cells.findLastIndex((cell) => !isEmpty(cell)) + 1;
      count(Math.max(cells.length, struck?.length ?? 0));
      if (cells.length > 0 || struck) lines.push(line);
    },
  };
}
