import { parseDisplayId } from '../../../../contract/display-id';
import { fold } from '../../../../contract/folding';
import { phrase, type Phrase } from '../../../../i18n/server/phrase';
import type { Values } from '../../../../resources/define/fields/field-type';
import type { Resource } from '../../../../resources/define/resource';
import { cellAt, columnLetters, isEmpty, cellText, shownText, type Line } from '../cells/cell';
import type { Findings } from './findings';
import { leadingKeyNames } from './natural-keys';
import { isSerialDate, readCell, type Reading } from './read-cell';
import { readNumberCell } from './read-number';
import { sourceCell, type Source } from './sources';
import type { Table } from './table';

const TOTAL = /^((grand|sub)[ -]?)?(total|jumlah)\b[\s:=\d.,]*(rows?|baris|records?|data)?$/i;
/** The characters that Windows-1252 has for the bytes that continue a UTF-8 sequence. */
const TRAIL = '[\\u00a0-\\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
/**
 * Matches a lost byte, and UTF-8 that was read as Windows-1252, in which `É` is `Ã‰` and `上` is `ä¸Š`.
 * The end of a French quotation, `é »`, only looks like that.
 */
const GARBLED = new RegExp(`\\ufffd|[Â-ÆÎ-ÑØÙ]${TRAIL}|[à-ð](?!\\u00a0»)${TRAIL}{2}|â€`);
const IDENTIFIER = /^(?=.*\d)\S{5,}$/;

/** A row that stands for a record, with each source's value by the name of its column. */
export interface Entry {
  line: Line;
  values: Values;
  /** The id, if the row has one of Haluan's displayed ids. Another system's ids are ignored. */
  id?: number;
}

/** Returns the rows that are records. Titles, totals and repeated headings are skipped, each with a warning. */
export function recordLines(
  resource: Resource,
  table: Table,
  sources: readonly Source[],
  findings: Findings,
) {
  const mapped = sources.flatMap(({ index, column }) => (index === undefined ? [] : { index, column }));
  const keyNames = ['id', ...leadingKeyNames(resource)];
  const needsSeveral = mapped.filter(({ column }) => column.field.required).length > 1 && mapped.length > 2;
  const headingAt = (line: Line, index: number) => fold(cellText(cellAt(line, index)));
  const firstText = (line: Line) => shownText(line.cells.find((cell) => !isEmpty(cell))).trim();

  function isNote(line: Line): boolean {
    const filled = mapped.filter(({ index }) => !isEmpty(line.cells[index]));
    const [first] = filled;
    if (!first) return true;
    const opening = firstText(line);
    if (TOTAL.test(opening) && filled.length <= Math.max(1, mapped.length / 2)) return true;
    // A single cell is a note if records need several fields, unless it looks like the key of an unfinished record.
    const isAlone = line.cells.filter((cell) => !isEmpty(cell)).length === 1;
    const hasMergedCell = mapped.some(
      ({ index }) => isEmpty(line.cells[index]) && !isEmpty(cellAt(line, index)),
    );
    const looksLikeKey = keyNames.includes(first.column.name) && IDENTIFIER.test(opening);
    return needsSeveral && isAlone && !hasMergedCell && !looksLikeKey;
  }

  return table.lines.filter((line) => {
    if (mapped.length === 0) return true;
    const isHeadings = mapped.every(({ index }) => headingAt(line, index) === headingAt(table.header, index));
    if (!isHeadings && !isNote(line)) return true;
    findings.warn(line.number, null, phrase('notARecord', { text: firstText(line).slice(0, 60) }));
    return false;
  });
}

export function readEntry(
  line: Line,
  resource: Resource,
  sources: readonly Source[],
  reading: Omit<Reading, 'warn'>,
  findings: Findings,
): Entry {
  const values: Values = {};
  for (const source of sources) {
    const warn = (warning: Phrase) => findings.warn(line.number, source.heading ?? null, warning);
    values[source.column.name] = readCell(sourceCell(source, line), source.column, { ...reading, warn });
  }
  const id = typeof values.id === 'string' ? parseDisplayId(resource.idPrefix, values.id) : undefined;
  return { line, values, id };
}

/** Reports the problems that a row shows without reading any record, and returns whether the row can be used. */
export function checkLine(line: Line, table: Table, sources: readonly Source[], findings: Findings): boolean {
  const serial = sources.find((source) => isSerialDate(sourceCell(source, line), source.column));
  if (serial)
    findings.warn(line.number, serial.heading ?? null, phrase('serialDate', { field: serial.column.label }));

  for (const source of sources) {
    const scale = readNumberCell(sourceCell(source, line), source.column)?.roundedTo;
    if (scale !== undefined)
      findings.warn(
        line.number,
        source.heading ?? null,
        phrase('roundedToScale', { field: source.column.label, scale }),
      );
  }

  // Every column is checked, because a garbled heading maps to no field.
  const garbled = line.cells.findIndex((cell) => GARBLED.test(shownText(cell)));
  const heading = table.headings[garbled] ?? null;
  // In a Unicode file the text was garbled before, and is read as it is. Here the reading itself may have garbled it.
  const isMisread = garbled >= 0 && table.isWindows1252;
  if (isMisread) findings.fail(line.number, heading, phrase('garbledText'));
  else if (garbled >= 0) findings.warn(line.number, heading, phrase('garbledText'));

  // In a text file, an extra separator pushes every later cell into the wrong column.
  const isShifted = table.sheet === null && line.cells.length > table.header.cells.length;
  if (isShifted)
    findings.fail(line.number, null, phrase('moreCells', { column: columnLetters(line.cells.length - 1) }));
  return !isShifted && !isMisread;
}
