import { fold } from '../../../contract/folding';
import { isTypoOf } from '../../../contract/typo';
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

function identityOf(cells: NamedFields, row: Values): string {
  return fold(asText(row[cells[0]?.[0] ?? ''])).replaceAll(' ', '');
}

function filledRows(cells: NamedFields, versions: Versions): Versions<Values[]> {
  return mapVersions(versions, (value) =>
    Array.isArray(value) ? value.filter((row) => !isSameRow(cells, row, {})) : [],
  );
}

/**
 * Whether `matchRows` can tell which row is which. It cannot once rows were added or removed where a first cell stands
 * twice. Nor can it keep a new order, which matters where the rows are references, such as the ports of a route.
 */
export function canMatchRows(cells: NamedFields, versions: Versions): boolean {
  const ids = mapVersions(filledRows(cells, versions), (rows) => rows.map((row) => identityOf(cells, row)));
  const { base, mine, theirs } = ids;
  const startsWith = (list: string[], start: string[]) => start.every((id, at) => list[at] === id);
  if ([mine, theirs].every((side) => side.length === base.length && startsWith(side, base))) return true;
  if ([base, mine, theirs].some((side) => new Set(side).size < side.length)) return false;
  const keepsOrder = (side: string[]) =>
    startsWith(
      side,
      base.filter((id) => side.includes(id)),
    );
  return !isReference(cells[0]?.[1]) || [mine, theirs].every(keepsOrder);
}

/**
 * Finds the same row in each version by its first cell, such as a container's number. With a typo corrected it is
 * still that row, but any other number is another box, and any other id another record. Their rows come first, and then those that I added or corrected.
 */
export function matchRows(cells: NamedFields, versions: Versions): Match[] {
  const idOf = (row: Values) => identityOf(cells, row);
  const rows = filledRows(cells, versions);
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
