import { detectDecimalMark, type DecimalMark } from '../../../../contract/amount';
import { phrase } from '../../../../i18n/server/phrase';
import { amountOf } from '../../../../resources/define/fields';
import { cellText, type Line } from '../cells/cell';
import { splitDecimals } from '../cells/lists';
import type { Example, Findings } from './findings';
import { sourceCell, type Source } from './sources';

/**
 * Decides once for the whole file whether decimals follow a point or a comma. Only text counts, since a number cell has
 * no mark. If the file shows both marks, or none while a number such as `1.250` needs one, a blocking error asks the user.
 */
export function decideDecimalMark(
  lines: readonly Line[],
  sources: readonly Source[],
  given: DecimalMark | undefined,
  findings: Findings,
): { mark: DecimalMark | null; needsChoice: boolean } {
  if (given) return { mark: given, needsChoice: false };
  const examples: Partial<Record<DecimalMark | 'either', Example>> = {};
  // In a field with two decimals, `500.000` has thousands. That is too little to decide the file, but enough to doubt it.
  const likely: Partial<Record<DecimalMark, Example>> = {};

  for (const source of sources) {
    const { part, valueField, entryKey } = source.column;
    const format = amountOf(valueField);
    if (!format || part.style !== 'decimal') continue;
    for (const line of lines) {
      const cell = sourceCell(source, line);
      if (typeof cell !== 'string') continue;
      for (const value of entryKey ? splitDecimals(cellText(cell)) : [cellText(cell)]) {
        const shown = detectDecimalMark(value, format);
        const example = { row: line.number, column: source.heading ?? null, value };
        if (shown) examples[shown] ??= example;
        if (shown === 'either' && format.scale < 3)
          likely[value.includes(',') ? 'point' : 'comma'] ??= example;
      }
    }
  }

  const { comma, point, either } = examples;
  const doubted = (point && likely.comma) ?? (comma && likely.point);
  if (comma && point) {
    const values = { comma: comma.value, row: String(comma.row), point: point.value };
    findings.block(point.row, point.column, phrase('bothDecimalMarks', values));
  } else if (doubted) {
    const values = { value: doubted.value, other: (point ?? comma)?.value ?? '' };
    findings.block(doubted.row, doubted.column, phrase('doubtedDecimalMark', values));
  } else if (either && !comma && !point) {
    findings.block(either.row, either.column, phrase('whichDecimalMark', { value: either.value }));
  } else {
    return { mark: comma ? 'comma' : point ? 'point' : null, needsChoice: false };
  }
  return { mark: null, needsChoice: true };
}
