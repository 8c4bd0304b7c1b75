import { LIMITS } from '../../../../contract/limits';
import { isEmpty, lineCollector, refuseTooManyRows, type Cell, type Line } from '../cells/cell';
import { isTrue, type Attributes, type Package } from './package';
import { richTextCollector, unescapeControls, withoutStruck, type RichText } from './rich-text';

interface Lookups {
  strings: readonly RichText[];
  styles: readonly { isStruck: boolean }[];
  numberCell(value: number, style: number, isFormula?: boolean): Cell;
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

interface OpenCell {
  attributes: Attributes;
  value?: string;
  hasFormula?: boolean;
}

/** Parses one sheet of an xlsx file into its rows that are not empty. */
export async function readWorksheet(parts: Package, path: string, lookups: Lookups) {
  const { lines, add } = lineCollector();
  const merges: string[] = [];
  const hiddenColumns = new Set<number>();
  const runs = richTextCollector();
  let line: Line = { number: 0, cells: [] };
  let column = -1;
  let open: OpenCell = { attributes: {} };

  function closeCell(): void {
    const content = runs.take() || contentOf(open, lookups);
    if (content === '') return;
    const isCellStruck = lookups.styles[Number(open.attributes.s ?? 0)]?.isStruck ?? false;
    const { text, isStruck } = Array.isArray(content)
      ? withoutStruck(content, isCellStruck)
      : { text: isCellStruck ? '' : content, isStruck: isCellStruck && !isEmpty(content) };
    if (text !== '') line.cells[column] = text;
    if (isStruck) (line.struck ??= []).push(column);
  }

  await parts.visit(path, {
    open(name, attributes) {
      if (name === 'c') {
        column = attributes.r ? parseAddress(attributes.r).column : column + 1;
        open = { attributes };
      } else if (name === 'row') {
        line = { number: Number(attributes.r) || line.number + 1, cells: [] };
        if (isHidden(attributes.hidden, attributes.ht)) line.isHidden = true;
        column = -1;
      } else if (name === 'col' && isHidden(attributes.hidden, attributes.width)) {
        const last = Math.min(Number(attributes.max), LIMITS.importColumns);
        for (let number = Math.max(1, Number(attributes.min)); number <= last; number++)
          hiddenColumns.add(number - 1);
      } else if (name === 'mergeCell') merges.push(attributes.ref ?? '');
      else runs.open(name, attributes);
    },
    close(name, text) {
      if (name === 'v') open.value = text;
      else if (name === 'f') open.hasFormula = true;
      else if (name === 'row') add(line);
      else if (name === 'c') closeCell();
      else runs.close(name, text);
    },
  });
  fillMerged(lines, merges);
  return { lines, hiddenColumns };
}

/** A row or a column is also out of sight if it has been dragged shut. */
const isHidden = (hidden: string | undefined, size: string | undefined) =>
  isTrue(hidden) || Number(size) === 0;

function contentOf({ attributes, value, hasFormula }: OpenCell, lookups: Lookups): Cell | RichText {
  const { t: type, s: style } = attributes;
  if (hasFormula && !value && type !== 'str') return NO_RESULT;
  if (!value) return '';
  if (type === 's') return lookups.strings[Number(value)] ?? '';
  if (type === 'b') return value === '0' ? 'FALSE' : 'TRUE';
  if (type === 'e') return { kind: 'error', text: value };
  if (type === 'd') return { kind: 'date', text: value.replace(/Z$/, '').replace(/T00:00:00(\.0+)?$/, '') };
  const isNumber = (type ?? 'n') === 'n' && Number.isFinite(Number(value));
  return isNumber
    ? lookups.numberCell(Number(value), Number(style ?? 0), hasFormula)
    : unescapeControls(value);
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
