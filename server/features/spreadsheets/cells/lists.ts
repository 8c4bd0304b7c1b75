/** A cell can list values separated by commas, semicolons or line breaks. A value that contains one is quoted. */
const ITEM = /[ \t]*(?:"((?:[^"]|"")*)"[ \t]*|([^,;\n]*))([,;]\n?|\n|$)/y;
/** A slash with no space beside it is part of a number, as in `INV/001/I/2026`. */
const JOINING_WORD = /\/ | \/|&| \+ | (?:dan|and) /i;
/** In `1,250/INV/2026` the comma marks thousands, since an invoice `1` is unlikely beside `250/INV/2026`. */
const STARTS_WITH_THOUSANDS = /^[1-9]\d{0,2},\d{3}[^\d,;\s][^,;\n]*$/;

export function joinList(items: readonly string[]): string {
  if (items.every((item) => item === '')) return '';
  return items
    .map((item) =>
      /[,;\n，；、]|^"/.test(item) || splitByWords(item).length > 1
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
  return itemsOf(text).map((item) => item.text);
}

/**
 * Splits a list of identifiers, such as invoice numbers, which people also join with ` / `, `&`, `dan` or a space.
 * `isDoubtful` says that the cell may have been meant otherwise.
 */
export function splitIdentifiers(text: string): { items: string[]; isDoubtful: boolean } {
  if (!/[,;\s&"，；、]/.test(text)) return { items: [text], isDoubtful: false };
  if (STARTS_WITH_THOUSANDS.test(text)) return { items: [text], isDoubtful: true };
  const lists = itemsOf(text.replace(/"[^"]*"|[，；、]/g, (found) => (found.length > 1 ? found : ','))).map(
    (item) => (item.isQuoted ? [item.text] : splitByWords(item.text)),
  );
  const isDoubtful = lists.some(([first = '', ...rest]) =>
    rest.some((each) => shapeOf(each) !== shapeOf(first)),
  );
  return { items: lists.flat(), isDoubtful };
}

/** Every identifier has a digit, so `P&G 12` and `INV / 001` are one each. A space parts only two of the same shape. */
function splitByWords(item: string): string[] {
  const parts = item.split(JOINING_WORD).map((part) => part.trim());
  if (parts.length > 1 && parts.every((part) => /\d/.test(part))) return parts;
  const words = item.split(/ +/);
  const isSeries = words.every(
    (word) => /\p{L}/u.test(word) && /\d\d/.test(word) && shapeOf(word) === shapeOf(words[0] ?? ''),
  );
  return isSeries ? words : [item];
}

/** `INV-101` and `INV-99` have the same shape. */
const shapeOf = (identifier: string) => identifier.toLowerCase().replace(/\d+/g, '0');

function itemsOf(text: string): { text: string; isQuoted: boolean }[] {
  const items = [];
  const item = new RegExp(ITEM);
  for (;;) {
    const [, quoted, bare = '', separator] = item.exec(text) ?? [];
    items.push({ text: quoted?.replaceAll('""', '"') ?? bare.trim(), isQuoted: quoted !== undefined });
    if (!separator) return items;
  }
}
