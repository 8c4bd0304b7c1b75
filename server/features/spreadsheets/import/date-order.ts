import { cleanText } from '../../../../contract/clean-text';
import type { DateOrder } from '../../../../contract/import';
import { phrase } from '../../../../i18n/server/phrase';
import { cellText, type Cell, type Line } from '../cells/cell';
import { isDated } from '../cells/columns';
import { detectDateOrder, parseDateBothWays } from '../cells/dates';
import { splitList } from '../cells/lists';
import type { Example, Findings } from './findings';
import { memoised } from './memoised';
import { sourceCell, type Source } from './sources';

/** Returns the dates that a cell lists. An empty line keeps its place, and the comma of `Jan 28, 2026` splits nothing. */
export function datesIn(cell: Cell): string[] {
  const lines = typeof cell === 'string' ? cell.split(/\r\n?|\n/).map(cleanText) : [cellText(cell)];
  return lines.flatMap((line) =>
    parseDateBothWays(line) ? line : splitList(lines.length > 1 ? line.replace(/[,;]$/, '') : line),
  );
}

/** Returns the columns of dates that a file fills in. The time of an export's `Created At` only identifies its row. */
export function datedSources(sources: readonly Source[]): Source[] {
  return sources.filter(({ column }) => isDated(column) && column.name !== 'created_at');
}

export function datesOf(source: Source, line: Line): string[] {
  const cell = sourceCell(source, line);
  return source.column.entryKey ? datesIn(cell) : [cellText(cell)];
}

/**
 * Decides once for the whole file whether dates are day first or month first. The order is null if no date needs it.
 * It is also null if the file shows neither order or both, and then a blocking error asks the user to choose.
 */
export function decideDateOrder(
  lines: readonly Line[],
  sources: readonly Source[],
  given: DateOrder | undefined,
  findings: Findings,
): { order: DateOrder | null; needsChoice: boolean } {
  const examples: Partial<Record<DateOrder | 'either' | 'swappable', Example>> = {};
  const orderOf = memoised(detectDateOrder);
  let hasUnswappable = false;

  const dated = sources.filter(({ column }) => isDated(column));
  for (const line of lines) {
    for (const source of dated) {
      const cell = sourceCell(source, line);
      const isDateCell = typeof cell === 'object' && cell.kind === 'date';
      for (const value of datesOf(source, line)) {
        const shown = isDateCell ? 'swappable' : orderOf(value);
        hasUnswappable ||= isDateCell && Number(value.slice(8, 10)) > 12;
        if (shown) examples[shown] ??= { row: line.number, column: source.heading ?? null, value };
      }
    }
  }

  const { dmy, mdy, either, swappable } = examples;
  // A spreadsheet set to the other order converts the dates that it can read to date cells, and leaves the rest as text.
  if (swappable && !hasUnswappable && (dmy ?? mdy)) {
    findings.warn(swappable.row, swappable.column, phrase('maybeSwapped', { value: swappable.value }));
  }
  if (given) return { order: given, needsChoice: false };

  if (dmy && mdy) {
    const values = { dmy: dmy.value, row: String(dmy.row), mdy: mdy.value };
    findings.block(mdy.row, mdy.column, phrase('bothDateOrders', values));
  } else if (either && !dmy && !mdy) {
    findings.block(either.row, either.column, phrase('whichDateOrder', { value: either.value }));
  } else {
    return { order: dmy ? 'dmy' : mdy ? 'mdy' : null, needsChoice: false };
  }
  return { order: null, needsChoice: true };
}
