import { parseDisplayId } from '../../../../contract/display-id';
import { fold } from '../../../../contract/folding';
import { phrase } from '../../../../i18n/server/phrase';
import type { Values } from '../../../../resources/define/fields/field-type';
import type { Resource } from '../../../../resources/define/resource';
import { cellAt, columnLetters, isEmpty, cellText, shownText, type Line } from '../cells/cell';
import type { Findings } from './findings';
import { naturalKeysOf } from './natural-keys';
import { isSerialDate, readCell, type Reading } from './read-cell';
import { cellFrom, type Source } from './sources';
import type { Table } from './table';

const TOTAL = /^((grand|sub)[ -]?)?(total|jumlah)\b[\s:=\d.,]*(rows?|baris|records?|data)?$/i;
/** What `é` or `’` in UTF-8 looks like when it is read as Windows-1252. */
const GARBLED = /[ÂÃ][\u00a0-\u00bf]|â€/;
const IDENTIFIER = /^(?=.*\d)\S{5,}$/;

/** A row that stands for a record, with each source's value by the name of its column. */
export interface Entry {
  line: Line;
  values: Values;
  /** From one of our own displayed ids. Another system's ids are none. */
  id?: number;
}

/** The rows that stand for records. Titles, totals and repeated headings are passed over, never in silence. */
export function recordLines(
  resource: Resource,
  table: Table,
  sources: readonly Source[],
  findings: Findings,
) {
  const mapped = sources.flatMap(({ at, column }) => (at === undefined ? [] : { at, column }));
  const leads = ['id', ...naturalKeysOf(resource).map(([lead]) => lead)];
  const needsSeveral = mapped.filter(({ column }) => column.field.required).length > 1 && mapped.length > 2;
  const headingAt = (line: Line, at: number) => fold(cellText(cellAt(line, at)));

  function isNote(line: Line): boolean {
    const filled = mapped.filter(({ at }) => !isEmpty(line.cells[at]));
    const [first] = filled;
    if (!first) return true;
    const opening = shownText(line.cells.find((cell) => !isEmpty(cell))).trim();
    if (TOTAL.test(opening) && filled.length <= Math.max(1, mapped.length / 2)) return true;
    // One cell cannot be a record that needs several, unless it has the looks of one that was left unfinished.
    const isAlone = line.cells.filter((cell) => !isEmpty(cell)).length === 1;
    const isCovered = mapped.some(({ at }) => isEmpty(line.cells[at]) && !isEmpty(cellAt(line, at)));
    return (
      needsSeveral &&
      isAlone &&
      !isCovered &&
      !(leads.includes(first.column.name) && IDENTIFIER.test(opening))
    );
  }

  return table.lines.filter((line) => {
    if (mapped.length === 0) return true;
    const isHeadings = mapped.every(({ at }) => headingAt(line, at) === headingAt(table.header, at));
    if (!isHeadings && !isNote(line)) return true;
    const text = shownText(line.cells.find((cell) => !isEmpty(cell)))
      .trim()
      .slice(0, 60);
    findings.warn(line.number, null, phrase('notARecord', { text }));
    return false;
  });
}

export function readEntry(
  line: Line,
  resource: Resource,
  sources: readonly Source[],
  reading: Reading,
): Entry {
  const values: Values = {};
  for (const source of sources)
    values[source.column.name] = readCell(cellFrom(source, line), source.column, reading);
  return {
    line,
    values,
    id: typeof values.id === 'string' ? parseDisplayId(resource.idPrefix, values.id) : undefined,
  };
}

/** What shows without looking at any record. */
export function checkLine(line: Line, table: Table, sources: readonly Source[], findings: Findings): boolean {
  const serial = sources.find((source) => isSerialDate(cellFrom(source, line), source.column));
  if (serial)
    findings.warn(line.number, serial.heading ?? null, phrase('serialDate', { field: serial.column.label }));

  const garbled = sources.find((source) => GARBLED.test(shownText(cellFrom(source, line))));
  if (garbled) findings.warn(line.number, garbled.heading ?? null, phrase('garbledText'));

  // In a text file, a separator too many has pushed every later cell into the wrong column.
  const isShifted = table.sheet === null && line.cells.length > table.header.cells.length;
  if (isShifted)
    findings.fail(line.number, null, phrase('moreCells', { column: columnLetters(line.cells.length - 1) }));
  return !isShifted;
}
