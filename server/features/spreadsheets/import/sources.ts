import { cleanText } from '../../../../contract/clean-text';
import { displayId } from '../../../../contract/display-id';
import { fold } from '../../../../contract/folding';
import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { phrase } from '../../../../i18n/server/phrase';
import type { Catalogue } from '../../../../resources/define/catalogue';
import { Refusal } from '../../../refusal';
import { cellAt, isEmpty, shownText, type Cell, type Line } from '../cells/cell';
import { isImported, type Column } from '../cells/columns';
import type { Findings } from './findings';
import type { HeadingMatcher, Recognised } from './headings';
import type { Table } from './table';

/** Where a column's values come from: the file's column at `index`, and a `fallback` for empty or absent cells. */
export interface Source {
  column: Column;
  index?: number;
  heading?: string;
  fallback?: Cell;
}

export function sourceCell({ index, fallback = '' }: Source, line: Line): Cell {
  const cell = index === undefined ? '' : cellAt(line, index);
  return isEmpty(cell) ? fallback : cell;
}

interface Mapping {
  catalogue: Catalogue;
  columns: readonly Column[];
  matcher: HeadingMatcher;
  table: Table;
  findings: Findings;
}

/** Returns a source for each column that has one, in column order. The options take priority over the headings. */
export function resolveSources(mapping: Mapping, options: ImportOptions): Source[] {
  const { catalogue, columns, matcher, table, findings } = mapping;
  const importable = columns.filter(isImported);

  function columnNamed(name: string): Column {
    const column = importable.find((each) => each.name === name) ?? matcher.recognise(name)?.column;
    if (column && isImported(column)) return column;
    throw new Refusal(400, 'unknownImportField', { name, known: importable.map((each) => each.name) });
  }

  const positions = new Map<Column, number | undefined>();
  for (const [name, heading] of Object.entries(options.mapping ?? {})) {
    positions.set(columnNamed(name), heading ? positionOf(heading, table, findings) : undefined);
  }

  const chosen = new Map(positions);
  const found = table.headings
    .map((_heading, index) => cleanText(shownText(table.header.cells[index])))
    .map((text, index) => ({ index, ...matcher.recognise(text) }))
    .filter((each): each is Recognised & { index: number } => each.column !== undefined)
    .filter(({ index, column }) => !chosen.has(column) && ![...chosen.values()].includes(index));
  for (const { index, column } of found.sort((a, b) => b.rank - a.rank)) {
    const heading = table.headings[index] ?? null;
    if (!positions.has(column)) positions.set(column, index);
    else findings.warn(table.header.number, heading, phrase('secondColumn', { field: column.label }));
  }

  const fallbacks = new Map<Column, Cell>();
  for (const [name, value] of Object.entries(options.defaults ?? {})) {
    const column = columnNamed(name);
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
    return { column, index, heading: index === undefined ? undefined : table.headings[index], fallback };
  });
}

function positionOf(wanted: string, { headings, header }: Table, findings: Findings): number | undefined {
  const exact = headings.indexOf(wanted);
  const index =
    exact >= 0 ? exact : headings.findIndex((heading) => fold(heading) === fold(cleanText(wanted)));
  if (index >= 0) return index;
  findings.block(header.number, wanted, phrase('noSuchColumn', { name: wanted }));
  return undefined;
}
