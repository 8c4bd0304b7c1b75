import { cleanText } from '../../../../contract/clean-text';
import { displayId } from '../../../../contract/display-id';
import { fold } from '../../../../contract/folding';
import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { phrase } from '../../../../i18n/server/phrase';
import type { Catalogue } from '../../../../resources/define/catalogue';
import { Refusal } from '../../../refusal';
import { cellAt, cellText, ERROR_TEXT, isEmpty, type Cell, type Line } from '../cells/cell';
import { isImported, READ_ONLY, type Column } from '../cells/columns';
import { splitPair } from '../cells/pairs';
import type { Findings } from './findings';
import type { HeadingMatcher, Recognised } from './headings';
import type { Table } from './table';

/** Where a column's values come from: the file's column at `index`, and a `fallback` for empty or absent cells. */
export interface Source {
  column: Column;
  index?: number;
  heading?: string;
  fallback?: Cell;
  /** The further columns of a series, such as `Invoice 2` and `Invoice 3`. */
  numbered?: number[];
  /** The two columns that share the cell, under a heading such as `POL/POD`. */
  pair?: [Column, Column];
  /** The file has no such column. The resource's rules found its values in other cells, so an empty one clears nothing. */
  isImplied?: boolean;
}

export function sourceCell({ column, index, fallback = '', numbered, pair }: Source, line: Line): Cell {
  let cell = index === undefined ? '' : cellAt(line, index);
  if (numbered) cell = asOneList([cell, ...numbered.map((each) => cellAt(line, each))]);
  if (pair && !isError(cell)) cell = splitPair(cellText(cell), pair)?.[pair.indexOf(column)] ?? '';
  return isEmpty(cell) ? fallback : cell;
}

/** The file's columns that a source reads. */
export const indexesOf = ({ index, numbered = [] }: Source) =>
  index === undefined ? [] : [index, ...numbered];

const isError = (cell: Cell) => ERROR_TEXT.test(cellText(cell));

function asOneList(cells: readonly Cell[]): Cell {
  const filled = cells.slice(0, cells.findLastIndex((cell) => !isEmpty(cell)) + 1);
  return filled.find(isError) ?? (filled.length > 1 ? filled.map(cellText).join(', ') : (filled[0] ?? ''));
}

interface Mapping {
  catalogue: Catalogue;
  columns: readonly Column[];
  matcher: HeadingMatcher;
  table: Table;
  findings: Findings;
  /** The options' mapping was made for an earlier file, so it does not bring in a column that is hidden in this one. */
  isRemembered: boolean;
}

/** Returns a source for each column that has one, in column order. The options take priority over the headings. */
export function resolveSources(mapping: Mapping, options: ImportOptions): Source[] {
  const { catalogue, columns, matcher, table, findings, isRemembered } = mapping;
  const importable = columns.filter(isImported);

  function requireColumn(name: string): Column {
    const column = columnNamed(name, columns, matcher);
    if (column) return column;
    throw new Refusal(400, 'unknownImportField', { name, known: importable.map((each) => each.name) });
  }

  const positions = new Map<Column, number | undefined>();
  for (const [name, heading] of Object.entries(options.mapping ?? {})) {
    positions.set(requireColumn(name), heading ? positionOf(heading, table, findings) : undefined);
  }

  const recognised = table.headings.map((_heading, index) =>
    matcher.recognise(cellText(table.header.cells[index] ?? '')),
  );
  const mapped = new Set(positions.values());
  // Without its ID and version, an export would be matched by its keys, and overwrite what others have changed since.
  const isHidden = (index: number) =>
    table.hiddenColumns.has(index) &&
    !READ_ONLY.includes(recognised[index]?.column.name ?? '') &&
    !(mapped.has(index) && !isRemembered);
  for (const [column, index] of positions)
    if (index !== undefined && isHidden(index)) positions.delete(column);
  for (const [index, heading] of table.headings.entries())
    if (isHidden(index) && table.lines.some(({ cells }) => !isEmpty(cells[index])))
      findings.warn(table.header.number, heading, phrase('hiddenColumn'));
  const free = recognised.map((each, index) => (mapped.has(index) || isHidden(index) ? undefined : each));
  const series = placeByHeadings(mapping, free, positions, recognised);

  const fallbacks = new Map<Column, Cell>();
  for (const [name, value] of Object.entries(options.defaults ?? {})) {
    const column = requireColumn(name);
    const { valueField } = column;
    const text = cleanText(String(value ?? ''));
    if (typeof value !== 'number') fallbacks.set(column, text);
    else if ('target' in valueField)
      fallbacks.set(column, displayId(catalogue.get(valueField.target).idPrefix, value));
    else fallbacks.set(column, { kind: 'number', text, plain: text, value });
  }

  return importable.flatMap((column) => {
    const index = positions.get(column);
    const fallback = fallbacks.get(column) || undefined;
    if (index === undefined && !fallback) return [];
    if (index === undefined) return { column, fallback };
    const { column: first, second } = recognised[index] ?? {};
    const pair: Source['pair'] =
      first && second && [first, second].includes(column) ? [first, second] : undefined;
    return { column, index, heading: table.headings[index], fallback, numbered: series.get(column), pair };
  });
}

/**
 * Adds the position of each column that one of the `free` headings names, unless the mapping has decided on it.
 * Returns the further positions of the columns that have a numbered series.
 */
function placeByHeadings(
  { table, findings }: Mapping,
  free: readonly (Recognised | undefined)[],
  positions: Map<Column, number | undefined>,
  recognised: readonly (Recognised | undefined)[],
): Map<Column, number[]> {
  const chosen = new Set(positions.keys());
  const series = new Map<Column, number[]>();
  const found = free
    .flatMap((each, index) => (each ? { ...each, index } : []))
    .sort((a, b) => b.rank - a.rank);
  for (const { index, rank, isNumbered, ...named } of found) {
    for (const column of [named.column, named.second ?? []].flat()) {
      const taken = recognised[positions.get(column) ?? -1];
      const at = [table.header.number, table.headings[index] ?? null] as const;
      if (!positions.has(column)) positions.set(column, index);
      else if (isNumbered && taken?.column === column)
        series.set(column, [...(series.get(column) ?? []), index]);
      else if (chosen.has(column)) continue;
      // Of `ETA SIN` and `ETA JKT`, or of `Vendor` and `Supplier`, only the user knows which is meant.
      else if (
        column.field.required &&
        rank === taken?.rank &&
        differ(table, index, positions.get(column) ?? index)
      )
        findings.block(...at, phrase('whichColumn', { field: column.label }));
      else findings.warn(...at, phrase('secondColumn', { field: column.label }));
    }
  }
  return series;
}

function differ({ lines }: Table, one: number, other: number): boolean {
  return lines.some(
    (line) => !isEmpty(cellAt(line, one)) && cellText(cellAt(line, one)) !== cellText(cellAt(line, other)),
  );
}

/** Returns the column that an option means by a field's name, or by any heading for it. */
export function columnNamed(
  name: string,
  columns: readonly Column[],
  matcher: HeadingMatcher,
): Column | undefined {
  const column = columns.find((each) => each.name === name) ?? matcher.recognise(name)?.column;
  return column && isImported(column) ? column : undefined;
}

function positionOf(wanted: string, { headings, header }: Table, findings: Findings): number | undefined {
  const exact = headings.indexOf(wanted);
  const index =
    exact >= 0 ? exact : headings.findIndex((heading) => fold(heading) === fold(cleanText(wanted)));
  if (index >= 0) return index;
  findings.block(header.number, wanted, phrase('noSuchColumn', { name: wanted }));
  return undefined;
}
