import { lineCollector, refuseTooManyRows, type Cell, type Line } from '../cells/cell';
import { richTextCollector, unescapeControls, type Attributes, type Package } from './package';

interface Lookups {
  strings: readonly string[];
  numberCell(value: number, style: number): Cell;
}

/** The cell for a formula that no spreadsheet has calculated yet. */
const NO_RESULT: Cell = { kind: 'error', text: '#VALUE!' };

/** Refuses a sheet with too many rows before it is parsed, since parsing takes ten times as long as counting. */
export async function checkRowCount(parts: Package, path: string): Promise<void> {
  let count = 0;
  let rest = '';
  for await (const chunk of parts.textOf(path)) {
    const rows = (rest + chunk).split(/<\/(?:\w+:)?row>/);
    rest = rows.pop()?.slice(-100_000) ?? '';
    count += rows.filter((row) => /[^>]<\/(?:\w+:)?[vt]>/.test(row)).length;
    refuseTooManyRows(count);
  }
}

/** Parses one sheet of an xlsx file into its rows that are not empty. */
export async function readWorksheet(parts: Package, path: string, lookups: Lookups): Promise<Line[]> {
  const { lines, add } = lineCollector();
  const merges: string[] = [];
  const runs = richTextCollector();
  let number = 0;
  let column = -1;
  let cells: Line['cells'] = [];
  let open: { attributes: Attributes; value?: string; hasFormula?: boolean } = { attributes: {} };

  await parts.visit(path, {
    open(name, attributes) {
      if (name === 'c') {
        column = attributes.r ? parseAddress(attributes.r).column : column + 1;
        open = { attributes };
      } else if (name === 'row') {
        number = Number(attributes.r) || number + 1;
        column = -1;
        cells = [];
      } else if (name === 'mergeCell') merges.push(attributes.ref ?? '');
      else runs.open(name);
    },
    close(name, text) {
      if (name === 'v') open.value = text;
      else if (name === 'f') open.hasFormula = true;
      else if (name === 'row') add(number, cells);
      else if (name !== 'c') runs.close(name, text);
      else {
        const { attributes, value, hasFormula } = open;
        const isUncalculated = hasFormula && !value && attributes.t !== 'str';
        const cell = runs.take() || (isUncalculated ? NO_RESULT : parseCell(value, attributes, lookups));
        if (cell !== '') cells[column] = cell;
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

/** A cell that is merged downwards, such as one B/L beside three invoices, applies to each of its rows. */
function fillMerged(lines: readonly Line[], merges: readonly string[]): void {
  const indexes = new Map(lines.map(({ number }, index) => [number, index]));
  for (const merge of merges) {
    const [first, last] = merge.split(':').map(parseAddress);
    const start = first && indexes.get(first.row);
    if (!first || !last || start === undefined) continue;
    const source = lines[start]?.cells[first.column];
    for (let index = start + 1; source; index++) {
      const line = lines[index];
      if (!line || line.number > last.row || line.cells[first.column]) break;
      line.cells[first.column] = { kind: 'merged', text: '', source };
    }
  }
}

/** Parses `B3` as row 3 and column 1, since columns count from 0. */
function parseAddress(address: string): { row: number; column: number } {
  let column = 0;
  let length = 0;
  for (; length < 3 && address.charCodeAt(length) >= 65; length++) {
    column = column * 26 + (address.charCodeAt(length) & 31);
  }
  return { row: Number(address.slice(length)), column: column - 1 };
}
