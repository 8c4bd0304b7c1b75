import { parseDisplayId } from '../../../../contract/display-id';
import { fold } from '../../../../contract/folding';
import { phrase } from '../../../../i18n/server/phrase';
import type { Resource } from '../../../../resources/define/resource';
import { cellAt, cellText, isEmpty, shownText, type Line } from '../cells/cell';
import type { Column } from '../cells/columns';
import { shapeOf, splitIdentifiers } from '../cells/lists';
import { isDittoMark, saysNoValue } from '../cells/placeholders';
import type { Findings } from './findings';
import { leadingKeyNames } from './natural-keys';
import { indexesOf, type Source } from './sources';
import type { Table } from './table';

/** Decides what each row of a sheet is: a record, more of the record above, or something to leave out. */

const TOTAL = /^((grand|sub)[ -]?)?(total|jumlah)\b[\s:=\d.,]*(rows?|baris|records?|data)?$/i;
const IDENTIFIER = /^(?=.*\d)\S{5,}$/;
const STARTS_AS_TOTAL = /^((grand|sub)[ -]?)?(total|jumlah)\b/i;
/** A number without spaces that is no count, amount or date, or a container's however it is spaced. */
const NUMBER = /^(?!\d+ ?x|[\d.,/-]+$)(?=\S*\d)\S{5,}$|^[a-z]{4}[ -]?\d{6}[ -]?\d\b/i;
const LISTED_ROWS = 10;

interface Sheet {
  resource: Resource;
  table: Table;
  /** The file's columns that are imported. */
  mapped: readonly { index: number; column: Column }[];
  findings: Findings;
}

/** Returns the rows to import. Titles, totals, repeated headings, and struck and hidden rows are left out, with a warning. */
export function recordLines(
  { resource, table, findings }: Omit<Sheet, 'mapped'>,
  sources: readonly Source[],
  includeHidden = false,
): { lines: Line[]; hiddenRows: number } {
  const mapped = sources.flatMap((source) =>
    indexesOf(source).map((index) => ({ index, column: source.column })),
  );
  if (mapped.length === 0) return { lines: table.lines, hiddenRows: 0 };
  const sheet = { resource, table, mapped, findings };
  const isNote = noteTest(sheet);
  const lines: Line[] = [];
  const hidden = new Set<Line>();
  const struck = new Set<Line>();
  let above: Line | undefined;

  for (const line of table.lines) {
    const first = above?.number === line.number - 1 ? (above.continues ?? above) : undefined;
    const head = first && isContinuation(sheet, line, first) ? first : undefined;
    const isStruck = isStruckOut(sheet, line) || (head !== undefined && struck.has(head));
    if (!head && !isStruck && isNote(line)) {
      if (!line.isHidden)
        findings.warn(line.number, null, phrase('notARecord', { text: firstText(line).slice(0, 60) }));
      continue;
    }
    line.continues = head;
    const isHidden = line.isHidden || (head !== undefined && hidden.has(head));
    if (isHidden) hidden.add(line);
    if (isStruck) struck.add(line);
    const isImported = !isStruck && (includeHidden || !isHidden);
    if (fillDittoMarks(sheet, line, above, isImported) && isImported) lines.push(line);
    above = line;
  }

  for (const line of struck) findings.warn(line.number, null, phrase('struckRow'));
  for (const line of lines) warnOfReading(sheet, line);
  const [firstHidden] = hidden;
  if (firstHidden && !includeHidden) {
    const rows = [...hidden].slice(0, LISTED_ROWS).map(({ number }) => String(number));
    findings.warn(
      firstHidden.number,
      null,
      phrase('hiddenRows', { count: hidden.size, rows: hidden.size > rows.length ? [...rows, '…'] : rows }),
    );
  }
  return { lines, hiddenRows: hidden.size };
}

const firstText = (line: Line) => shownText(line.cells.find((cell) => !isEmpty(cell))).trim();

function noteTest({ resource, table, mapped }: Sheet): (line: Line) => boolean {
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
function isContinuation({ resource, mapped }: Sheet, line: Line, head: Line): boolean {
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
function isStruckOut({ mapped }: Sheet, line: Line): boolean {
  if (!line.struck) return false;
  const left = mapped.filter(({ index }) => !isEmpty(line.cells[index]));
  const gone = mapped.filter(({ index }) => line.struck?.includes(index) && isEmpty(line.cells[index]));
  const needed = gone.filter(({ column }) => column.field.required);
  return (gone.length > 0 && gone.length >= left.length) || needed.length > 2;
}

/** Lets each ditto mark stand for the cell above it, and returns whether all could. An exported row is taken as written. */
function fillDittoMarks(
  { resource, table, mapped, findings }: Sheet,
  line: Line,
  above: Line | undefined,
  isImported: boolean,
): boolean {
  const marks = mapped.filter(
    ({ index, column }) => isDittoMark(shownText(line.cells[index]).trim()) && !('unique' in column.field),
  );
  if (marks.length === 0) return true;
  const id = mapped.find(({ column }) => column.name === 'id');
  if (id && parseDisplayId(resource.idPrefix, cellText(cellAt(line, id.index)))) return true;

  let areFilled = true;
  for (const { index, column } of marks) {
    const from = column.entryKey ? above : (above?.continues ?? above);
    const source = from ? cellAt(from, index) : '';
    const isUnknown =
      !from || isDittoMark(cellText(source)) || (isEmpty(source) && from.struck?.includes(index));
    const at = [line.number, table.headings[index] ?? null] as const;
    if (isImported && isUnknown)
      findings.fail(...at, phrase('dittoWithoutCell', { value: shownText(line.cells[index]) }));
    else if (isImported) findings.warn(...at, phrase('dittoMarks'));
    if (isUnknown) areFilled = false;
    else line.cells[index] = { kind: 'merged', text: '', source };
  }
  return areFilled;
}

function warnOfReading({ table, mapped, findings }: Sheet, line: Line): void {
  if (line.continues) findings.warn(line.number, null, phrase('continuedRows'));
  for (const index of line.struck ?? [])
    if (mapped.some((each) => each.index === index))
      findings.warn(line.number, table.headings[index] ?? null, phrase('struckText'));
}
