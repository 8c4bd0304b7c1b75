import { cleanText } from '../../../../contract/clean-text';
import { fold, loosen } from '../../../../contract/folding';
import { spellingsOfLabel } from '../../../../contract/label';
import { amountOf, inputNames, shownKey } from '../../../../resources/define/fields';
import type { Resource } from '../../../../resources/define/resource';
import { shownText, ERROR_TEXT, type Line } from '../cells/cell';
import { isDated } from './date-order';
import type { Column } from '../cells/columns';

/** These words add no meaning to a heading: `No. Invoice`, `Nama Pengirim`, `Tanggal ETD`. */
const FILLERS = { date: /\b(tanggal|tgl|date)\b/g, other: /\b(no|nomor|nomer|number|nr|nama|name)\b/g };

export interface Recognised {
  column: Column;
  /** The rank is 2 for one of the column's own names, 1 for a looser match. */
  rank: number;
}

export type HeadingMatcher = ReturnType<typeof headingMatcher>;

/** Returns a matcher from headings to columns, which accepts any language, case and punctuation. */
export function headingMatcher(resource: Resource, columns: readonly Column[]) {
  const exactNames = new Map<string, Column>();
  const aliases = new Map<string, Column>();
  const register = (names: typeof exactNames, column: Column, texts: readonly string[]) => {
    for (const key of texts.map(loosen)) if (key && !names.has(key)) names.set(key, column);
  };

  // An export's headings come first, so that each leads back to its own column.
  for (const column of columns) register(exactNames, column, spellingsOfLabel(column.label));
  for (const column of columns) {
    const { name, field, valueField } = column;
    const labels = [column.label, valueField.label, valueField.heading ?? ''].flatMap(spellingsOfLabel);
    const keys = name === column.fieldName ? [...inputNames(name, field), shownKey(name, field)] : [name];
    register(exactNames, column, [...labels, ...keys]);
    const others = [
      ...(valueField.alsoCalled ?? []),
      ...(name === resource.title ? spellingsOfLabel(resource.label) : []),
    ];
    const stripped = [...labels, ...others].map((text) => stripFillers(text, column));
    register(aliases, column, [...others, ...stripped]);
  }

  function recognise(heading: string): Recognised | undefined {
    // Without its punctuation, `#REF!` would pass for a reference's column.
    if (ERROR_TEXT.test(heading)) return undefined;
    const exact = exactNames.get(loosen(heading));
    if (exact) return { column: exact, rank: 2 };
    const column =
      aliases.get(loosen(heading)) ??
      columns.find((each) => aliases.get(loosen(stripFillers(heading, each))) === each);
    return column && { column, rank: 1 };
  }

  return {
    recognise,

    /** Scores how much a row looks like headings. `expected` lists the headings that the user has mapped. */
    score(cells: Line['cells'], expected: readonly string[]): number {
      const ranks = new Map<unknown, number>();
      for (const cell of cells.slice(0, 100)) {
        const text = cleanText(shownText(cell).slice(0, 100));
        if (!text) continue;
        const isExpected = expected.some((each) => fold(each) === fold(text));
        const found = isExpected ? { column: text, rank: 2 } : recognise(text);
        if (found) ranks.set(found.column, Math.max(found.rank, ranks.get(found.column) ?? 0));
      }
      return [...ranks.values()].reduce((sum, rank) => sum + rank, 0);
    },
  };
}

/** A note in brackets is passed over, unless it gives another unit, as in `Weight (MT)`, or a date, as in `PIB (Tgl)`. */
function changesMeaning(note: string, column: Column): boolean {
  const { valueField } = column;
  if (!isDated(column) && note.search(FILLERS.date) >= 0) return true;
  const unit = amountOf(valueField)?.unit;
  if (!unit) return false;
  return ![unit, ...(valueField.alsoCalled ?? [])].some((name) => loosen(note).startsWith(loosen(name)));
}

function stripFillers(heading: string, column: Column): string {
  return fold(heading)
    .replace(/\((.*)\)/, (_brackets, note: string) => (changesMeaning(note, column) ? note : ''))
    .replace(/[_.]/g, ' ')
    .replace(isDated(column) ? FILLERS.date : FILLERS.other, '');
}
