/** A cell can list values separated by commas, semicolons or line breaks. A value that contains one is quoted. */
const ITEM = /[ \t]*(?:"((?:[^"]|"")*)"[ \t]*|([^,;\n]*))([,;]\n?|\n|$)/y;

export function joinList(items: readonly string[]): string {
  if (items.every((item) => item === '')) return '';
  return items.map((item) => (/[,;\n]|^"/.test(item) ? `"${item.replaceAll('"', '""')}"` : item)).join(', ');
}

/** In a list of amounts, a comma separates two of them only if a space follows it. */
export function splitDecimals(text: string): string[] {
  return text.split(/[;,]\n|[;\n]|,(?= |$)/).map((item) => item.trim());
}

/** Empty items keep their place, so that the lists of two columns line up. */
export function splitList(text: string): string[] {
  const items: string[] = [];
  const item = new RegExp(ITEM);
  for (;;) {
    const [, quoted, bare = '', separator] = item.exec(text) ?? [];
    items.push(quoted?.replaceAll('""', '"') ?? bare.trim());
    if (!separator) return items;
  }
}
