import { fold, loosen } from '../../../../contract/folding';
import { spellingsOfLabel } from '../../../../contract/label';
import { inputNames, shownKey } from '../../../../resources/define/fields';
import type { Resource } from '../../../../resources/define/resource';
import { shownText, cleanText, type Line } from '../cells/cell';
import { isDated } from './date-order';
import type { Column } from '../cells/columns';

/** Words that a heading has without saying more: `No. Invoice`, `Nama Pengirim`, `Tanggal ETD`. */
const FILLERS = { date: /\b(tanggal|tgl|date)\b/g, other: /\b(no|nomor|nomer|number|nr|nama|name)\b/g };

export interface Recognised {
  column: Column;
  /** 2 for one of the column's own names, 1 for a looser match. */
  rank: number;
}

export type Headings = ReturnType<typeof headingsFor>;

/** Knows which column a heading means: in any language, case and punctuation. */
export function headingsFor(resource: Resource, columns: readonly Column[]) {
  const [own, loose] = [new Map<string, Column>(), new Map<string, Column>()];
  const learn = (names: typeof own, column: Column, texts: readonly string[]) => {
    for (const key of texts.map(loosen)) if (key && !names.has(key)) names.set(key, column);
  };

  // An export's headings come first, so that each leads back to its own column.
  for (const column of columns) learn(own, column, spellingsOfLabel(column.label));
  for (const column of columns) {
    const { name, field, valueField } = column;
    const labels = [column.label, valueField.label, valueField.heading ?? ''].flatMap(spellingsOfLabel);
    const keys = name === column.fieldName ? [...inputNames(name, field), shownKey(name, field)] : [name];
    learn(own, column, [...labels, ...keys]);
    const others = [
      ...(valueField.alsoCalled ?? []),
      ...(name === resource.title ? spellingsOfLabel(resource.label) : []),
    ];
    learn(loose, column, [...others, ...[...labels, ...others].map((text) => bare(text, column))]);
  }

  function recognise(heading: string): Recognised | undefined {
    const exact = own.get(loosen(heading));
    if (exact) return { column: exact, rank: 2 };
    const column =
      loose.get(loosen(heading)) ?? columns.find((each) => loose.get(loosen(bare(heading, each))) === each);
    return column && { column, rank: 1 };
  }

  return {
    recognise,

    /** How much a row looks like headings. `expected` are those that the user has named. */
    score(cells: Line['cells'], expected: readonly string[]): number {
      const ranks = new Map<unknown, number>();
      for (const cell of cells.slice(0, 100)) {
        const text = cleanText(shownText(cell).slice(0, 100));
        const found =
          text &&
          (expected.some((each) => fold(each) === fold(text)) ? { column: text, rank: 2 } : recognise(text));
        if (found) ranks.set(found.column, Math.max(found.rank, ranks.get(found.column) ?? 0));
      }
      return [...ranks.values()].reduce((sum, rank) => sum + rank, 0);
    },
  };
}

function bare(heading: string, column: Column): string {
  return fold(heading)
    .replace(/\(.*\)/, '')
    .replace(/[_.]/g, ' ')
    .replace(isDated(column) ? FILLERS.date : FILLERS.other, '');
}
