import { LIMITS } from '../../../../contract/limits';
import type { OutCell } from '../../../../resources/define/fields/sheet-part';
import { Refusal } from '../../../refusal';

/** A cell that was read. `text` is what a spreadsheet shows, with dates as ISO 8601. */
export type Cell =
  | string
  | { kind: 'date' | 'error'; text: string }
  /** `plain` is without grouping or rounding for show. */
  | { kind: 'number'; text: string; plain: string; is1904: boolean }
  /** It is covered by one above it. */
  | { kind: 'merged'; text: ''; source: Cell };

/** A row that is not empty. */
export interface Line {
  /** As a spreadsheet numbers it. */
  number: number;
  cells: (Cell | undefined)[];
}

export function outText(cell: OutCell): string {
  if (cell === null || typeof cell !== 'object') return String(cell ?? '');
  return 'day' in cell ? cell.day : cell.moment;
}

export function shownText(cell: Cell | undefined): string {
  return typeof cell === 'object' ? cell.text : (cell ?? '');
}

export function cellAt({ cells }: Line, at: number): Cell {
  const cell = cells[at] ?? '';
  return typeof cell === 'object' && cell.kind === 'merged' ? cell.source : cell;
}

export function isEmpty(cell: Cell | undefined): boolean {
  return !/[^\s\u200b]/.test(shownText(cell));
}

/** Without what people cannot see: spaces around it, hard spaces, and the marks that pasting leaves. */
export function cleanText(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim();
  return text
    .normalize('NFC')
    .replace(/[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[\u00a0\u2007\u202f]/g, ' ')
    .replace(/\r\n?/g, '\n')
    .trim();
}

export function cellText(cell: Cell): string {
  return cleanText(typeof cell === 'object' && cell.kind === 'number' ? cell.plain : shownText(cell));
}

/** `A` for 0, `AA` for 26. */
export function columnLetters(at: number): string {
  return (at < 26 ? '' : columnLetters(Math.floor(at / 26) - 1)) + String.fromCharCode(65 + (at % 26));
}

/** The row of headings does not count. */
export function refuseTooManyRows(count: number): void {
  if (count > LIMITS.importRows + 1) throw new Refusal(413, 'tooManyRows', { limit: LIMITS.importRows });
}

/** Keeps the rows that are not empty, and refuses more than the limits allow. */
export function lineCollector() {
  const lines: Line[] = [];
  let size = 0;

  return {
    lines,
    add(number: number, cells: Line['cells']): void {
      cells.length = cells.findLastIndex((cell) => !isEmpty(cell)) + 1;
      if (cells.length === 0) return;
      refuseTooManyRows(lines.push({ number, cells }));
      size += cells.length;
      if (cells.length > LIMITS.importColumns || size > LIMITS.importCells) {
        throw new Refusal(413, 'tooManyCells', { columns: LIMITS.importColumns, cells: LIMITS.importCells });
      }
    },
  };
}
