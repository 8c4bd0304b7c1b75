import { cleanText } from '../../../../contract/clean-text';
import { fold } from '../../../../contract/folding';
import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { Refusal } from '../../../refusal';
import { columnLetters, shownText, type Line } from '../cells/cell';
import { openFile } from '../reading/open-file';
import { findHeader } from './find-header';
import type { HeadingMatcher } from './headings';
import type { ImportRules } from './import-rules';

/** The rows under a file's headings. */
export interface Table {
  sheets: string[];
  sheet: string | null;
  isWindows1252: boolean;
  header: Line;
  /** The one or two rows that the headings stand in. */
  headerRows: Line[];
  hiddenColumns: ReadonlySet<number>;
  /** Each column has one heading, and no two headings are the same. */
  headings: string[];
  lines: Line[];
  countries?: string[];
}

/**
 * Reads the requested sheet, or else the first with recognised headings, or else the first that is not empty.
 * The headings in `mappings` count as recognised.
 */
export async function readTable(
  bytes: Buffer,
  matcher: HeadingMatcher,
  options: ImportOptions,
  mappings: readonly ImportOptions['mapping'][],
  rules: ImportRules = {},
): Promise<Table> {
  const expected = new Set(
    mappings
      .flatMap((each = {}) => Object.values(each))
      .flatMap((text) => (text ? fold(cleanText(text)) : [])),
  );
  const score = (cells: Line['cells']) => matcher.score(cells, expected);
  const all = await openFile(bytes, score);
  const sheets = all.flatMap(({ name }) => name ?? []);
  const asked = sheets.length > 0 ? options.sheet : undefined;
  const candidates = all.filter(({ name }) => asked === undefined || fold(name ?? '') === fold(asked));
  if (candidates.length === 0) throw new Refusal(400, 'noSuchSheet', { name: asked ?? '', known: sheets });

  let fallback: Table | undefined;
  for (const { name, isWindows1252 = false, read } of candidates) {
    const { lines: raw, hiddenColumns = new Set<number>() } = await read();
    const { lines, countries } = rules.adapt?.(raw, options) ?? { lines: raw };
    const found = findHeader(lines, matcher, score, countries ? undefined : options.header_row);
    if (!found) continue;
    const header = found.line;
    const below = lines.filter(({ number }) => number > header.number);
    const table = {
      sheets,
      sheet: name,
      isWindows1252,
      header,
      headerRows: found.rows,
      hiddenColumns,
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
