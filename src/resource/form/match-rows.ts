import { fold } from '../../../contract/folding';
import { isSameInput } from '../../../resources/define/fields';
import { asText, type Values } from '../../../resources/define/fields/field-type';
import type { Versions } from '../../fields/browser-part';
import { mapVersions } from '../../fields/merge-lists';
import type { NamedFields } from './form-values';

/** One repeating row in each version that has it. */
type Match = Partial<Versions<Values>>;

export function isSameRow(cells: NamedFields, a: Values, b: Values): boolean {
  return cells.every(([key, cell]) => isSameInput(cell, a[key], b[key]));
}

/**
 * Finds the same row in each version by its first cell, such as a container's number. Their rows come first, in their
 * order, and then those that I added or renamed.
 */
export function matchRows(cells: NamedFields, versions: Versions): Match[] {
  const others = cells.slice(1);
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

    // A row was renamed if all else is the same, and either says something or stands in the same place.
    // A name that the other side has too would be stored twice, so that row counts as new.
    const isFree = (row: Values) => !rows[opposite].some((other) => idOf(other) === idOf(row));
    rows.base.forEach((base, at) => {
      const isLike = (row: Values) => rows[side][at] === row || !isSameRow(others, base, {});
      take(matches[at] ?? {}, (row) => isSameRow(others, row, base) && isLike(row) && isFree(row));
    });
    matches.push(...[...unmatched].map((row) => ({ [side]: row })));
  }

  const position = ({ base, mine, theirs }: Match) =>
    theirs && !(base && mine && idOf(mine) !== idOf(base)) ? rows.theirs.indexOf(theirs) : rows.theirs.length;
  return matches.toSorted((a, b) => position(a) - position(b));
}
