import type { Versions } from './browser-part';

/** Their items without those that I removed, and then those that I added. */
export function mergeLists<Item>(
  { base, mine, theirs }: Versions<Item[]>,
  keyOf: (item: Item) => unknown,
): Item[] {
  const has = (list: Item[], item: Item) => list.some((other) => keyOf(other) === keyOf(item));
  return [
    ...theirs.filter((item) => has(mine, item) || !has(base, item)),
    ...mine.filter((item) => !has(base, item) && !has(theirs, item)),
  ];
}

export function mapVersions<From, To>(
  { base, mine, theirs }: Versions<From>,
  map: (value: From) => To,
): Versions<To> {
  return { base: map(base), mine: map(mine), theirs: map(theirs) };
}

/** Takes each line away once for each time that it is in `taken`, since a note may have a line twice. */
export function without(lines: string[], taken: string[]): string[] {
  return taken.reduce(
    (left, line) => (left.includes(line) ? left.toSpliced(left.indexOf(line), 1) : left),
    lines,
  );
}
