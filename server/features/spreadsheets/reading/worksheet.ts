import { lineCollector, refuseTooManyRows, type Cell, type Line } from '../cells/cell';
import { richText, unescapeControls, type Attributes, type Package } from './package';

interface Lookups {
  strings: readonly string[];
  numberCell(value: number, style: number): Cell;
}

/** A formula that no spreadsheet has worked out yet. */
const NO_RESULT: Cell = { kind: 'error', text: '#VALUE!' };

/** Parsing takes ten times as long as this count, so a sheet with too many rows is refused before it. */
export async function countRows(parts: Package, path: string): Promise<void> {
  let [count, rest] = [0, ''];
  for await (const chunk of parts.textOf(path)) {
    const rows = (rest + chunk).split(/<\/(?:\w+:)?row>/);
    rest = rows.pop()?.slice(-100_000) ?? '';
    count += rows.filter((row) => /[^>]<\/(?:\w+:)?[vt]>/.test(row)).length;
    refuseTooManyRows(count);
  }
}

export async function readWorksheet(parts: Package, path: string, lookups: Lookups): Promise<Line[]> {
  const { lines, add } = lineCollector();
  const [merges, runs] = [new Array<string>(), richText()];
  let [number, at] = [0, -1];
  let cells: Line['cells'] = [];
  let open: { attributes: Attributes; value?: string; hasFormula?: boolean } = { attributes: {} };

  await parts.visit(path, {
    open(name, attributes) {
      if (name === 'c') {
        at = attributes.r ? parseAddress(attributes.r).at : at + 1;
        open = { attributes };
      } else if (name === 'row') [number, at, cells] = [Number(attributes.r) || number + 1, -1, []];
      else if (name === 'mergeCell') merges.push(attributes.ref ?? '');
      else runs.open(name);
    },
    close(name, text) {
      if (name === 'v') open.value = text;
      else if (name === 'f') open.hasFormula = true;
      else if (name === 'row') add(number, cells);
      else if (name !== 'c') runs.close(name, text);
      else {
        const isUnworked = open.hasFormula && !open.value && open.attributes.t !== 'str';
        const cell =
          runs.take() || (isUnworked ? NO_RESULT : parseCell(open.value, open.attributes, lookups));
        if (cell !== '') cells[at] = cell;
      }
    },
  });
  fillMerged(lines, merges);
  return lines;
}

function parseCell(value: string | undefined, { t: type, s: style }: Attributes, lookups: Lookups): Cell {
  if (!value) return '';
  if (type === 's') return lookups.strings[Number(value)] ?? '';
  if (type === 'b') return value === '0' ? 'FALSE' : 'TRUE';
  if (type === 'e') return { kind: 'error', text: value };
  if (type === 'd') return { kind: 'date', text: value.replace(/Z$/, '').replace(/T00:00:00(\.0+)?$/, '') };
  const isNumber = (type ?? 'n') === 'n' && Number.isFinite(Number(value));
  return isNumber ? lookups.numberCell(Number(value), Number(style ?? 0)) : unescapeControls(value);
}

/** A cell that is merged downwards, such as one B/L beside three invoices, holds for each of its rows. */
function fillMerged(lines: readonly Line[], merges: readonly string[]): void {
  const indexes = new Map(lines.map(({ number }, index) => [number, index]));
  for (const merge of merges) {
    const [first, last] = merge.split(':').map(parseAddress);
    const start = first && indexes.get(first.row);
    if (!first || !last || start === undefined) continue;
    const source = lines[start]?.cells[first.at];
    for (let index = start + 1; source; index++) {
      const line = lines[index];
      if (!line || line.number > last.row || line.cells[first.at]) break;
      line.cells[first.at] = { kind: 'merged', text: '', source };
    }
  }
}

/** `B3` is row 3, at 1. */
function parseAddress(address: string): { row: number; at: number } {
  let [column, length] = [0, 0];
  for (; length < 3 && address.charCodeAt(length) >= 65; length++) {
    column = column * 26 + (address.charCodeAt(length) & 31);
  }
  return { row: Number(address.slice(length)), at: column - 1 };
}
