import { fold } from '../../../contract/folding';
import { isSameInput } from '../../../resources/define/fields';
import { asText, type Values } from '../../../resources/define/fields/field-type';
import { isReference } from '../../../resources/define/fields/reference';
import type { Versions } from '../../fields/browser-part';
import { mapVersions } from '../../fields/merge-lists';
import type { NamedFields } from './form-values';

/** One repeating row in each version that has it. */
type Match = Partial<Versions<Values>>;

export function isSameRow(cells: NamedFields, a: Values, b: Values): boolean {
  return cells.every(([key, cell]) => isSameInput(cell, a[key], b[key]));
}

/** Whether two texts differ by one character, or by two neighbours that changed places. */
function isTypoOf(a: string, b: string): boolean {
  const at = [...a].findIndex((character, index) => character !== b[index]);
  const [x, y] = [a.slice(at < 0 ? a.length : at), b.slice(at < 0 ? a.length : at)];
  return [x, x.slice(1)].includes(y.slice(1)) || x.slice(1) === y || x.replace(/^(.)(.)/, '$2$1') === y;
}

/**
 * Finds the same row in each version by its first cell, such as a container's number. With a typo corrected it is
 * still that row, but any other number is another box, and any other id another record. Their rows come first, and then those that I added or corrected.
 */
export function matchRows(cells: NamedFields, versions: Versions): Match[] {
  const idOf = (row: Values) => fold(asText(row[cells[0]?.[0] ?? ''])).replaceAll(' ', '');
  const listIn = (value: unknown): Values[] => (Array.isArray(value) ? value : []);
  const rows = mapVersions(versions, (value) => listIn(value).filter((row) => !isSameRow(cells, row, {})));
  const matches: Match[] = rows.base.map((base) => ({ base }));

  for (const side of ['theirs', 'mine'] as const) {
    const opposite = side === 'mine' ? 'theirs' : 'mine';
    const unmatched = new Set(rows[side]);
    function take(match: Match, fits: (row: Values) => boolean) {
      match[side] ??= [...unmatched].find(fits);
      if (match[side]) unmatched.delete(match[side]);
    }
    for (const match of matches)
      take(match, (row) => idOf(row) === idOf(match.base ?? match[opposite] ?? {}));

    // A name that the other side has too would be stored twice, so that row counts as new.
    const isFree = (row: Values) => !rows[opposite].some((other) => idOf(other) === idOf(row));
    for (const match of isReference(cells[0]?.[1]) ? [] : matches.slice(0, rows.base.length))
      take(match, (row) => isTypoOf(idOf(match.base ?? {}), idOf(row)) && isFree(row));
    matches.push(...[...unmatched].map((row) => ({ [side]: row })));
  }

  const position = ({ base, mine, theirs }: Match) =>
    theirs && !(base && mine && idOf(mine) !== idOf(base)) ? rows.theirs.indexOf(theirs) : rows.theirs.length;
  return matches.toSorted((a, b) => position(a) - position(b));
}
