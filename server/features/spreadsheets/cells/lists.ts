import { saysNoValue } from './placeholders';

/** A cell can list values separated by commas, semicolons or line breaks. A value that contains one is quoted. */
const itemPattern = (bare: string) =>
  new RegExp(String.raw`[ \t]*(?:"((?:[^"]|"")*)"[ \t]*|(${bare}))([,;]\n?|\n|$)`, 'y');
/** In `1,250/INV/2026` the comma marks thousands, since an invoice `1` is unlikely beside `250/INV/2026`. */
const THOUSANDS = /,(?<=(?:^|[\s/])[1-9]\d{0,2},)(?=\d{3}[^\d,;\s])/;
const ITEM = itemPattern('[^,;\\n]*');
const IDENTIFIER_ITEM = itemPattern(`(?:[^,;\\n]|${THOUSANDS.source})*`);
/** A slash with no space beside it is part of a number, as in `INV/001/I/2026`. */
const JOINING_WORD = /\/ | \/|[&+]| (?:dan|and) /i;
const MAY_BE_JOINED = /[ &+,]/;
const YEAR = /^20\d\d$/;

export function joinList(items: readonly string[]): string {
  if (items.every((item) => item === '')) return '';
  return items
    .map((item) =>
      /[,;\n，；、]|^"/.test(item) || (MAY_BE_JOINED.test(item) && splitByWords(item).items.length > 1)
        ? `"${item.replaceAll('"', '""')}"`
        : item,
    )
    .join(', ');
}

/** In a list of amounts, a comma separates two of them only if a space follows it. */
export function splitDecimals(text: string): string[] {
  return text.split(/[;,]\n|[;\n]|,(?= |$)/).map((item) => item.trim());
}

/** Empty items keep their place, so that the lists of two columns line up. */
export function splitList(text: string): string[] {
  return itemsOf(text, ITEM).map((item) => item.text);
}

/**
 * Splits a list of identifiers, such as invoice numbers, which people also join with ` / `, `&`, `dan` or a space.
 * `isDoubtful` says that the cell may have been meant otherwise.
 */
export function splitIdentifiers(text: string): Split {
  const plain = text.replace(/"[^"]*"|[，；、]/g, (found) => (found.length > 1 ? found : ','));
  const lists = itemsOf(plain, IDENTIFIER_ITEM).map((item) =>
    item.isQuoted ? { items: [item.text], isDoubtful: false } : splitByWords(item.text),
  );
  return {
    items: lists.flatMap(({ items }) => items),
    isDoubtful: lists.some(({ isDoubtful }) => isDoubtful),
  };
}

interface Split {
  items: string[];
  isDoubtful: boolean;
}

function splitByWords(item: string): Split {
  const whole = (isDoubtful: boolean) => ({ items: [item], isDoubtful });
  if (!MAY_BE_JOINED.test(item)) return whole(isSeries(item.split('/')));
  const parts = item.split(JOINING_WORD).map((part) => part.trim());
  const numbers = parts.filter((part) => !/\p{L}/u.test(part) || !saysNoValue(part));
  // Every identifier has a digit, so `P&G 12` and `INV / 001` are one each.
  if (parts.length > 1 && numbers.every((part) => /\d/.test(part))) {
    const haveOneShape = new Set(numbers.map(shapeOf)).size === 1;
    // A stray space must not part a number from its end, as in `INV 001 / 2026` and `0123/EXP/ X/2026`.
    const isPiece = (part: string) =>
      YEAR.test(part) || (!haveOneShape && (part.length < 4 || /\S\/ | \/\S/.test(item)));
    return numbers.some(isPiece) && !numbers.every((part) => YEAR.test(part))
      ? whole(true)
      : { items: parts, isDoubtful: !haveOneShape };
  }
  const words = item.split(/ +/);
  return isSeries(words)
    ? { items: words, isDoubtful: false }
    : whole(item.includes(',') || /^\d{5,}( \d{5,})+$/.test(item));
}

/** Whether these are several numbers of one shape, with letters and digits each. */
export function isSeries(parts: readonly string[]): boolean {
  return (
    parts.length > 1 &&
    parts.every(
      (part) => /\p{L}/u.test(part) && /\d\d/.test(part) && shapeOf(part) === shapeOf(parts[0] ?? ''),
    )
  );
}

/** `INV-101` and `INV-99` have the same shape. */
export const shapeOf = (identifier: string) => identifier.toLowerCase().replace(/\d+/g, '0');

function itemsOf(text: string, pattern: RegExp): { text: string; isQuoted: boolean }[] {
  const items = [];
  const item = new RegExp(pattern);
  for (;;) {
    const [, quoted, bare = '', separator] = item.exec(text) ?? [];
    items.push({ text: quoted?.replaceAll('""', '"') ?? bare.trim(), isQuoted: quoted !== undefined });
    if (!separator) return items;
  }
}
