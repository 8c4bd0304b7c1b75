import { fold } from '../../../../contract/folding';
import type { Resource } from '../../../../resources/define/resource';
import { cellAt, cellText, isEmpty, shownText, type Line } from '../cells/cell';
import type { Column } from '../cells/columns';
import { shapeOf, splitIdentifiers } from '../cells/lists';
import { isDittoMark, saysNoValue } from '../cells/placeholders';
import type { Findings } from './findings';
import { leadingKeyNames } from './natural-keys';
import type { Table } from './table';

/** Tells what a row of a sheet is, if it is no record of its own. */

const TOTAL = /^((grand|sub)[ -]?)?(total|jumlah)\b[\s:=\d.,]*(rows?|baris|records?|data)?$/i;
const IDENTIFIER = /^(?=.*\d)\S{5,}$/;
const STARTS_AS_TOTAL = /^((grand|sub)[ -]?)?(total|jumlah)\b/i;
/** A number without spaces that is no count, amount or date, or a container's however it is spaced. */
const NUMBER = /^(?!\d+ ?x|[\d.,/-]+$)(?=\S*\d)\S{5,}$|^[a-z]{4}[ -]?\d{6}[ -]?\d\b/i;

export interface Sheet {
  resource: Resource;
  table: Table;
  /** The file's columns that are imported. */
  mapped: readonly { index: number; column: Column }[];
  findings: Findings;
}

export const firstText = (line: Line) => shownText(line.cells.find((cell) => !isEmpty(cell))).trim();

/** Returns a test for a title, a total or repeated headings. */
export function noteTest({ resource, table, mapped }: Sheet): (line: Line) => boolean {
  const keyNames = ['id', ...leadingKeyNames(resource)];
  const needsSeveral = mapped.filter(({ column }) => column.field.required).length > 1 && mapped.length > 2;
  const headingAt = (line: Line, index: number) => fold(cellText(line.cells[index] ?? ''));
  const repeatsHeadings = (line: Line) =>
    table.headerRows.some((header) =>
      mapped.every(({ index }) => headingAt(line, index) === headingAt(header, index)),
    );

  return (line) => {
    const filled = mapped.filter(({ index }) => !isEmpty(line.cells[index]));
    const [first] = filled;
    if (!first || repeatsHeadings(line)) return true;
    const opening = firstText(line);
    if (TOTAL.test(opening) && filled.length <= Math.max(1, mapped.length / 2)) return true;
    const required = filled.filter(({ column }) => column.field.required);
    if (needsSeveral && required.length <= 1 && STARTS_AS_TOTAL.test(opening)) return true;
    // A single cell is a note if records need several fields, unless it looks like the key of an unfinished record.
    const isAlone = line.cells.filter((cell) => !isEmpty(cell)).length === 1;
    const hasMergedCell = mapped.some(
      ({ index }) => isEmpty(line.cells[index]) && !isEmpty(cellAt(line, index)),
    );
    const looksLikeKey = keyNames.includes(first.column.name) && IDENTIFIER.test(opening);
    return needsSeveral && isAlone && !hasMergedCell && !looksLikeKey;
  };
}

/**
 * Such a row has another entry of a list, such as a container or an invoice, and nothing that a record of its own needs.
 * It may repeat the B/L of `head`.
 */
export function isContinuation({ resource, mapped }: Sheet, line: Line, head: Line): boolean {
  const keyNames = ['id', ...leadingKeyNames(resource)];
  // A sheet of nothing but optional columns, such as invoices and their new ETAs, has a key in every record's row.
  const hasRequired = mapped.some(({ column }) => !column.entryKey && column.field.required);
  const startsRecord = ({ index, column: { name, field, entryKey } }: Sheet['mapped'][number]) => {
    const isKey = keyNames.includes(name);
    if (entryKey ? hasRequired || !isKey : !field.required && !isKey) return false;
    const text = cellText(cellAt(line, index));
    const repeatsKey =
      hasRequired && !field.required && (isDittoMark(text) || text === cellText(cellAt(head, index)));
    return line.struck?.includes(index) || (text !== '' && !repeatsKey);
  };
  if (mapped.some(startsRecord) || STARTS_AS_TOTAL.test(firstText(line))) return false;
  const lists = mapped.filter(({ column }) => column.entryKey && column.name === column.fieldName);
  const texts = lists.map(({ index }) => [line, head].map((each) => cellText(cellAt(each, index))));
  const filled = texts.filter(([own = '']) => own !== '' && !saysNoValue(own) && !isDittoMark(own));
  const hasEntry = filled.length > 0 || lists.some(({ index }) => line.struck?.includes(index));
  return hasEntry && filled.every(([own = '', above = '']) => looksLikeEntry(own, above));
}

/** `2 INV` and `WEEK 46` under a list are remarks. An entry is plainly a number, or has the shape of one above it. */
function looksLikeEntry(text: string, above: string): boolean {
  const [first = ''] = splitIdentifiers(text).items;
  const isLike = (other: string) =>
    shapeOf(other) === shapeOf(first) && Math.abs(other.length - first.length) <= 1;
  return NUMBER.test(first) || (/\d/.test(first) && splitIdentifiers(above).items.some(isLike));
}

/** Most of its cells are struck out, or several that a record needs. One that says why, such as `BATAL`, often is not. */
export function isStruckOut({ mapped }: Sheet, line: Line): boolean {
  if (!line.struck) return false;
  const left = mapped.filter(({ index }) => !isEmpty(line.cells[index]));
  const gone = mapped.filter(({ index }) => line.struck?.includes(index) && isEmpty(line.cells[index]));
  const needed = gone.filter(({ column }) => column.field.required);
  return (gone.length > 0 && gone.length >= left.length) || needed.length > 2;
}
