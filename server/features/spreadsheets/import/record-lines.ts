import { phrase } from '../../../../i18n/server/phrase';
import type { Line } from '../cells/cell';
import { fillDittoMarks } from './ditto-marks';
import { firstText, isContinuation, isStruckOut, noteTest, type Sheet } from './row-kinds';
import { indexesOf, type Source } from './sources';

const LISTED_ROWS = 10;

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

function warnOfReading({ table, mapped, findings }: Sheet, line: Line): void {
  if (line.continues) findings.warn(line.number, null, phrase('continuedRows'));
  for (const index of line.struck ?? [])
    if (mapped.some((each) => each.index === index))
      findings.warn(line.number, table.headings[index] ?? null, phrase('struckText'));
}
