import { phrase } from '../../../../i18n/server/phrase';
import { cellAt, cellText, columnLetters, shownText, type Line } from '../cells/cell';
import { splitPair } from '../cells/pairs';
import type { Findings } from './findings';
import { isSerialDate } from './read-cell';
import { readNumberCell } from './read-number';
import { sourceCell, type Source } from './sources';
import type { Table } from './table';

/** The characters that Windows-1252 has for the bytes that continue a UTF-8 sequence. */
const TRAIL = '[\\u00a0-\\u00bf€‚ƒ„…†‡ˆ‰Š‹ŒŽ‘’“”•–—˜™š›œžŸ]';
/**
 * Matches a lost byte, and UTF-8 that was read as Windows-1252, in which `É` is `Ã‰` and `上` is `ä¸Š`.
 * The end of a French quotation, `é »`, only looks like that.
 */
const GARBLED = new RegExp(`\\ufffd|[Â-ÆÎ-ÑØÙ]${TRAIL}|[à-ð](?!\\u00a0»)${TRAIL}{2}|â€`);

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

  const unclear = sources.find(
    ({ index, pair }) => pair && index !== undefined && !splitPair(cellText(cellAt(line, index)), pair),
  );
  const labels = unclear?.pair?.map(({ label }) => label);
  if (labels) findings.fail(line.number, unclear?.heading ?? null, phrase('unclearPair', { fields: labels }));
  return !isShifted && !isMisread && !unclear;
}
