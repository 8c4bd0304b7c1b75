import { cleanText } from '../../../../contract/clean-text';
import { fold } from '../../../../contract/folding';
import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { Refusal } from '../../../refusal';
import { columnLetters, isEmpty, shownText, type Line } from '../cells/cell';
import type { ScoreHeadings } from '../reading/delimited';
import { openFile } from '../reading/open-file';
import type { HeadingMatcher } from './headings';
import type { ImportRules } from './import-rules';

/** The headings are searched for in this many rows from the top. */
const HEAD_LINES = 40;

/** The rows under a file's headings. */
export interface Table {
  sheets: string[];
  sheet: string | null;
  isWindows1252: boolean;
  header: Line;
  /** Each column has one heading, and no two headings are the same. */
  headings: string[];
  lines: Line[];
  countries?: string[];
}

/** Reads the requested sheet, or else the first with recognised headings, or else the first that is not empty. */
export async function readTable(
  bytes: Buffer,
  matcher: HeadingMatcher,
  options: ImportOptions,
  rules: ImportRules = {},
): Promise<Table> {
  const expected = Object.values(options.mapping ?? {}).flatMap((text) => (text ? cleanText(text) : []));
  const score = (cells: Line['cells']) => matcher.score(cells, expected);
  const all = await openFile(bytes, score);
  const sheets = all.flatMap(({ name }) => name ?? []);
  const asked = sheets.length > 0 ? options.sheet : undefined;
  const candidates = all.filter(({ name }) => asked === undefined || fold(name ?? '') === fold(asked));
  if (candidates.length === 0) throw new Refusal(400, 'noSuchSheet', { name: asked ?? '', known: sheets });

  let fallback: Table | undefined;
  for (const { name, isWindows1252 = false, read } of candidates) {
    const raw = await read();
    const { lines, countries } = rules.adapt?.(raw, options) ?? { lines: raw };
    const header = findHeader(lines, score, countries ? undefined : options.header_row);
    if (!header) continue;
    const below = lines.filter(({ number }) => number > header.number);
    const table = {
      sheets,
      sheet: name,
      isWindows1252,
      header,
      headings: headingsOf(header, below),
      lines: below,
      countries,
    };
    if (score(header.cells) > 0 && below.length > 0) return table;
    fallback ??= table;
  }
  if (!fallback) throw new Refusal(400, 'noRows');
  return fallback;
}

/** Returns the row with the most known headings. If no row has any, returns the first of the fullest rows. */
function findHeader(lines: readonly Line[], score: ScoreHeadings, row?: number) {
  if (row !== undefined) return lines.find(({ number }) => number >= row);
  const head = lines.slice(0, HEAD_LINES).map((line, index) => ({
    line,
    score: score(line.cells),
    // A first row may leave the column of row numbers unnamed.
    filled:
      line.cells.filter((cell) => !isEmpty(cell)).length + (index === 0 && line.cells.length > 2 ? 1 : 0),
  }));
  return head.sort((a, b) => b.score - a.score || b.filled - a.filled)[0]?.line;
}

function headingsOf(header: Line, below: readonly Line[]): string[] {
  const length = below.reduce((widest, { cells }) => Math.max(widest, cells.length), header.cells.length);
  const taken = new Set<string>();
  return Array.from({ length }, (_, index) => {
    const text = cleanText(shownText(header.cells[index])).replace(/\s+/g, ' ');
    let heading = text || `(${columnLetters(index)})`;
    while (taken.has(heading)) heading += ` (${columnLetters(index)})`;
    taken.add(heading);
    return heading;
  });
}
