import { cleanText } from '../../../../contract/clean-text';
import { fold, loosen } from '../../../../contract/folding';
import { spellingsOfLabel } from '../../../../contract/label';
import { amountOf, inputNames, shownKey } from '../../../../resources/define/fields';
import type { Resource } from '../../../../resources/define/resource';
import { shownText, ERROR_TEXT, type Line } from '../cells/cell';
import { isDated, isImported, type Column } from '../cells/columns';
import { memoised } from './memoised';

/** These words add no meaning to a heading: `No. Invoice`, `Nama Pengirim`, `Tanggal ETD`, `Total Weight`. */
const FILLERS = {
  date: /\b(tanggal|tgl|date)\b/g,
  amount: /\b(total|ttl|(no|number) +of)\b/g,
  other: /\b(no|nomor|nomer|number|num|nr|nama|name)\b/g,
};
/** After `ETA`, these words name no place, but another time or something about it. */
const NO_PLACE =
  /\b(t\/?s|trans\w*|delay\w*|days?|hari|time|jam|week|minggu|month|bulan|year|tahun|status|remarks?|notes?|chang\w*|old|lama|awal|first|orig\w*|pol|pod|warehouse|wh|gudang|door|factory|pabrik)\b/;
const AMOUNT_NOTE = /^(qty|quantity|count|jumlah|value|amount|nilai|usd|idr|rp|eur|sgd|cny|\p{Sc})$/u;
const MAX_LENGTH = 100;

/** How surely a heading means its column. Of two headings for one column, the surer one is imported. */
const RANK = { exact: 2, loose: 1, withPlace: 0.5 };

export interface Recognised {
  column: Column;
  rank: number;
  /** The other column of a heading that names two, such as `POL/POD`. */
  second?: Column;
  /** The heading is one of a series, such as `Invoice 2`. */
  isNumbered?: boolean;
}

export type HeadingMatcher = ReturnType<typeof headingMatcher>;

/** Returns a matcher from headings to columns, which accepts any language, case and punctuation. */
export function headingMatcher(resource: Resource, columns: readonly Column[]) {
  const named = memoised(nameLookup(resource, columns));

  /** Reads `Invoice 2`. A number from 20 on is a container's size, over a column of counts. */
  function numbered(heading: string): Recognised | undefined {
    const [, stem] = /^(.*\D)1?\d\)?$/.exec(heading) ?? [];
    const found = stem === undefined ? undefined : named(stem.replace(/[\s#(-]+$/, ''));
    return found?.column.entryKey ? { ...found, rank: RANK.loose, isNumbered: true } : undefined;
  }

  /** Reads two names of one column, as in `G.W. KGS`, or the names of two columns with a slash or a dash between. */
  function twoNames(heading: string): Recognised | undefined {
    for (const { index, 0: mark } of heading.matchAll(/[\s/&+-]+/g)) {
      const column = named(heading.slice(0, index))?.column;
      const second = column && named(heading.slice(index + mark.length))?.column;
      if (!column || !second) continue;
      if (column === second) return { column, rank: RANK.loose };
      if (mark.trim() && isImported(column) && isImported(second))
        return { column, second, rank: RANK.loose };
    }
    return undefined;
  }

  /** Reads `ETA JKT`. Only an abbreviation takes a place, since `Arrival Notice` is no arrival. */
  function withPlace(heading: string): Recognised | undefined {
    const words = fold(heading).replace(FILLERS.date, '').trim();
    const [, abbreviation = '', place = ''] = /^([a-z]{3})[\s._-]+([\p{L}\s./'-]{2,30})$/u.exec(words) ?? [];
    const column = columns.find((each) => isDated(each) && each.label === abbreviation.toUpperCase());
    return column && !NO_PLACE.test(place) ? { column, rank: RANK.withPlace } : undefined;
  }

  function recognise(heading: string): Recognised | undefined {
    // Without its punctuation, `#REF!` would pass for a reference's column.
    if (heading === '' || heading.length > MAX_LENGTH || ERROR_TEXT.test(heading)) return undefined;
    const spaced = heading.replace(/(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll})/gu, ' ');
    return named(heading) ?? named(spaced) ?? numbered(spaced) ?? twoNames(spaced) ?? withPlace(spaced);
  }

  return {
    recognise,

    /** Scores how much a row looks like headings. `expected` has the headings that the user has mapped, folded. */
    score(cells: Line['cells'], expected: ReadonlySet<string>): number {
      const ranks = new Map<unknown, number>();
      for (const cell of cells.slice(0, 100)) {
        const text = cleanText(shownText(cell).slice(0, MAX_LENGTH));
        if (!text) continue;
        const found = expected.has(fold(text)) ? { column: text, rank: RANK.exact } : recognise(text);
        if (found) ranks.set(found.column, Math.max(found.rank, ranks.get(found.column) ?? 0));
      }
      return [...ranks.values()].reduce((sum, rank) => sum + rank, 0);
    },
  };
}

/** Returns a lookup of the column that has a name: its label or key, or loosely, one of its other names. */
function nameLookup(resource: Resource, columns: readonly Column[]) {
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
  // Fillers depend on little more than a column's type, so one column of each kind shows every way to strip them.
  const kindOf = (column: Column) =>
    amountOf(column.valueField) || isPublicRemark(column)
      ? column
      : isDated(column)
        ? 'date'
        : 'lookup' in column.valueField
          ? 'number'
          : 'text';
  const kinds = [...new Map(columns.map((column) => [kindOf(column), column])).values()];

  return (heading: string): Recognised | undefined => {
    const loose = loosen(heading);
    const exact = exactNames.get(loose);
    if (exact) return { column: exact, rank: RANK.exact };
    // Every cell of the first rows is tried as a heading, and most of the values among them have a longer number.
    if (!aliases.has(loose) && /\d{3}/.test(heading.replace(/\(.*\)/, ''))) return undefined;
    // In `HBLNO`, nothing shows where the filler begins.
    const runTogether = aliases.get(loose.replace(/(?<=...)(no|number|name)$/, ''));
    const stripped = kinds.flatMap((kind) => {
      const column = aliases.get(loosen(stripFillers(heading, kind)));
      return column && kindOf(column) === kindOf(kind) ? column : [];
    });
    const column = aliases.get(loose) ?? stripped[0] ?? (runTogether && !isDated(runTogether) && runTogether);
    if (!column) return undefined;
    // The note in `ETA (SIN)` is a place like any other.
    return {
      column,
      rank: !aliases.has(loose) && isDated(column) && heading.includes('(') ? RANK.withPlace : RANK.loose,
    };
  };
}

/** Whatever says whose remark it is, or what about, may say that it is not for customers. */
export const isPublicRemark = ({ valueField }: Column) =>
  Boolean(valueField.isPublic) && 'multiline' in valueField;

/**
 * A note in brackets is passed over, unless it gives another unit, as in `Weight (MT)`, a date, as in `PIB (Tgl)`, or an
 * amount, as in `Invoice (USD)`.
 */
function changesMeaning(note: string, column: Column): boolean {
  const { valueField } = column;
  if (isPublicRemark(column)) return !/^(optional|opsional|if any|jika ada)$/.test(note);
  if ('lookup' in valueField && AMOUNT_NOTE.test(note)) return true;
  if (isDated(column) ? /^(t\/?s|trans\w*)$/.test(note) : note.search(FILLERS.date) >= 0) return true;
  const unit = amountOf(valueField)?.unit;
  if (!unit) return false;
  return ![unit, ...(valueField.alsoCalled ?? [])].some((name) => loosen(note).startsWith(loosen(name)));
}

function stripFillers(heading: string, column: Column): string {
  const words = fold(heading)
    .replace(/\((.*)\)/, (_brackets, note: string) => (changesMeaning(note, column) ? note : ''))
    .replace(/[_.]/g, ' ');
  if (isDated(column)) return words.replace(FILLERS.date, '');
  return (amountOf(column.valueField) ? words.replace(FILLERS.amount, '') : words).replace(FILLERS.other, '');
}
