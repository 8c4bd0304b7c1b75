import type { DecimalMark } from '../../../contract/amount';
import type { Language } from '../../../contract/label';

/** What a spreadsheet makes of a column's cells. A moment is a date with a time. */
export type CellStyle = 'number' | 'decimal' | 'text' | 'day' | 'moment';

/** A cell to be written. A moment is ISO 8601 with the company's offset. */
export type OutCell = string | number | { decimal: string } | { day: string } | { moment: string } | null;

export interface ExportContext {
  language: Language;
  idPrefixOf(resource: string): string;
}

/** A day that may not exist, and what follows it in ISO 8601: nothing, or a time with or without an offset. */
export interface DateParts {
  day: string;
  time: string;
}

export interface ImportContext {
  /** Reads a date as people type it, with the day or the month first as the file has them. */
  parseDate(text: string): DateParts | undefined;
  /** The mark that the file has before its decimals. */
  decimalMark: DecimalMark;
}

/** How a type of field is exported and imported. For a type that holds a list, this is about one entry. */
export interface SheetPart<Field> {
  /** `text` unless given. */
  style?: CellStyle;
  /** The cell for a value that is not null. */
  write(
    value: unknown,
    place: { name: string; field: Field; row: Record<string, unknown> },
    context: ExportContext,
  ): OutCell;
  /** Turns a cell's trimmed text into an input for the field, or an `Invalid`. Without it, the type is only exported. */
  read?(text: string, field: Field, context: ImportContext): unknown;
  /** The form in which an import compares a value with stored keys. The text without its case unless given. */
  keyText?(value: string, field: Field): string;
  /** For a type that holds a list: the key of each entry that the cell lists. */
  entryKey?: string;
  /** An empty cell never clears the stored value. */
  ignoresEmptyCell?: boolean;
  /** A dash is a value. In other types, people write it for "none". */
  acceptsDash?: boolean;
}

export function joinLines(text: string): string {
  return text.replace(/\s*\n\s*/g, ' ');
}

/** For a type whose value is one line of text. */
export const ONE_LINE: SheetPart<unknown> = { write: String, read: joinLines };
