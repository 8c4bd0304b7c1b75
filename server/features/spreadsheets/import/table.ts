import { fold } from '../../../../contract/folding';
import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { Refusal } from '../../../refusal';
import { columnLetters, isEmpty, shownText, cleanText, type Line } from '../cells/cell';
import { openFile } from '../reading/open-file';
import type { Headings } from './headings';
import type { ImportRules } from './import-rules';

/** How far down the headings are looked for. */
const HEAD_LINES = 40;

/** The rows under a file's headings. */
export interface Table {
  sheets: string[];
  sheet: string | null;
  header: Line;
  /** One for each column, and no two alike. */
  headings: string[];
  lines: Line[];
  countries?: string[];
}

/** Takes the sheet that was asked for, or else the first with headings that fit, or else the first with anything. */
export async function readTable(
  bytes: Buffer,
  known: Headings,
  options: ImportOptions,
  rules: ImportRules = {},
): Promise<Table> {
  const expected = Object.values(options.mapping ?? {}).flatMap((heading) =>
    heading ? cleanText(heading) : [],
  );
  const score = (cells: Line['cells']) => known.score(cells, expected);
  const all = await openFile(bytes, score);
  const sheets = all.flatMap(({ name }) => name ?? []);
  const asked = sheets.length > 0 ? options.sheet : undefined;
  const candidates = all.filter(({ name }) => asked === undefined || fold(name ?? '') === fold(asked));
  if (candidates.length === 0) throw new Refusal(400, 'noSuchSheet', { name: asked ?? '', known: sheets });

  let fallback: Table | undefined;
  for (const { name, read } of candidates) {
    const raw = await read();
    const { lines, countries } = rules.adapt?.(raw, options) ?? { lines: raw };
    const header = findHeader(lines, score, countries ? undefined : options.header_row);
    if (!header) continue;
    const below = lines.filter(({ number }) => number > header.number);
    const table = {
      sheets,
      sheet: name,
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

/** The row with the most known headings. Where none has any, the first that is as full as those below it. */
function findHeader(lines: readonly Line[], score: (cells: Line['cells']) => number, row?: number) {
  if (row !== undefined) return lines.find(({ number }) => number >= row);
  const head = lines.slice(0, HEAD_LINES).map((line, at) => ({
    line,
    score: score(line.cells),
    // A first row may leave the column of row numbers unnamed.
    filled: line.cells.filter((cell) => !isEmpty(cell)).length + (at === 0 && line.cells.length > 2 ? 1 : 0),
  }));
  return head.sort((a, b) => b.score - a.score || b.filled - a.filled)[0]?.line;
}

function headingsOf(header: Line, below: readonly Line[]): string[] {
  const length = below.reduce((widest, { cells }) => Math.max(widest, cells.length), header.cells.length);
  const taken = new Set<string>();
  return Array.from({ length }, (_, at) => {
    const own = cleanText(shownText(header.cells[at])).replace(/\s+/g, ' ');
    let heading = own || `(${columnLetters(at)})`;
    while (taken.has(heading)) heading += ` (${columnLetters(at)})`;
    taken.add(heading);
    return heading;
  });
}
