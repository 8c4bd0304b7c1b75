import Papa from 'papaparse';
import { Refusal } from '../../../refusal';
import { lineCollector, sizeCounter, type Line } from '../cells/cell';
import { unescapeFormula } from '../cells/formulas';

/** Scores how closely a row's cells match the expected headings. */
export type ScoreHeadings = (cells: Line['cells']) => number;

/** If several delimiters fit equally well, the first one wins. */
const DELIMITERS = [', ', '; ', ',', ';', '\t', '|'];
const SAMPLE = { characters: 65_536, lines: 40 };
const SEP_LINE = /^"?sep=(.)"?[,;\t]*(\r\n|\r|\n)/i;

/** Parses CSV or similar text into rows, detecting its delimiter and line ending. */
export function readDelimited(text: string, score: ScoreHeadings): Line[] {
  const { lines, add } = lineCollector();
  eachRow(text, score, (number, { data, errors }) => {
    if (errors.length > 0) throw new Refusal(400, 'brokenQuotes', { row: String(number) });
    const cells = data.map((cell, index) => (index === data.length - 1 ? cell.replace(/\r$/, '') : cell));
    add({ number, cells: cells.map(unescapeFormula) });
  });
  return lines;
}

/** Refuses a text with too many rows or cells. It keeps none of them, which is three times as quick as reading. */
export function checkDelimitedSize(text: string, score: ScoreHeadings): void {
  const count = sizeCounter();
  eachRow(text, score, (_number, { data }) => count(data.findLastIndex((cell) => /[!-~]/.test(cell)) + 1));
}

function eachRow(
  whole: string,
  score: ScoreHeadings,
  visit: (number: number, row: Papa.ParseStepResult<string[]>) => void,
): void {
  // A spreadsheet hides a `sep=` line, so row numbers do not count it.
  const [sepLine = '', declared] = SEP_LINE.exec(whole) ?? [];
  const text = whole.slice(sepLine.length);
  const sample = text.slice(0, SAMPLE.characters);
  const unquoted = sample.replace(/"[^"]*("|$)/g, '');
  // Splitting at `\n` also handles a file that mixes LF and CRLF.
  const newline = unquoted.includes('\r') && !unquoted.trimEnd().includes('\n') ? '\r' : '\n';
  const delimiter = declared ?? bestDelimiter(sample, newline, score);

  let number = 0;
  Papa.parse<string[]>(text, { delimiter, newline, fastMode: false, step: (row) => visit(++number, row) });
}

/** Returns the delimiter that produces the best headings, and then the most rows of equal width. */
function bestDelimiter(sample: string, newline: '\r' | '\n', score: ScoreHeadings): string {
  const options = { newline, skipEmptyLines: true, preview: SAMPLE.lines };
  const fits = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(sample, { ...options, delimiter });
    const widths = data.map(({ length }) => length);
    const regularities = widths.map((width) =>
      width > 1 ? widths.filter((other) => other === width).length + width / 1000 : 0,
    );
    const headings = Math.max(0, ...data.map(score));
    // Under a single heading, a comma is part of a name.
    const isOneColumn = headings > 0 && data.find((cells) => score(cells) === headings)?.length === 1;
    return { delimiter, headings, regularity: Math.max(0, ...regularities) * (isOneColumn ? -1 : 1) };
  });
  return fits.sort((a, b) => b.headings - a.headings || b.regularity - a.regularity)[0]?.delimiter ?? ',';
}
