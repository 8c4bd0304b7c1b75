import { displayId } from '../../../../contract/display-id';
import { fold } from '../../../../contract/folding';
import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { phrase } from '../../../../i18n/server/phrase';
import type { Catalogue } from '../../../../resources/define/catalogue';
import { Refusal } from '../../../refusal';
import { cellAt, isEmpty, shownText, cleanText, type Cell, type Line } from '../cells/cell';
import { isImported, type Column } from '../cells/columns';
import type { Findings } from './findings';
import type { Headings, Recognised } from './headings';
import type { Table } from './table';

/** Where a column's values come from: the file, a value for all rows, or the one where the other is empty. */
export interface Source {
  column: Column;
  at?: number;
  heading?: string;
  fallback?: string;
}

export function cellFrom({ at, fallback = '' }: Source, line: Line): Cell {
  const cell = at === undefined ? '' : cellAt(line, at);
  return isEmpty(cell) ? fallback : cell;
}

interface Mapping {
  catalogue: Catalogue;
  columns: readonly Column[];
  known: Headings;
  table: Table;
  findings: Findings;
}

/** In the order of the columns. What the options say comes first, and the headings settle the rest. */
export function sourcesOf(mapping: Mapping, options: ImportOptions): Source[] {
  const { catalogue, columns, known, table, findings } = mapping;
  const importable = columns.filter(isImported);

  function columnNamed(name: string): Column {
    const column = importable.find((each) => each.name === name) ?? known.recognise(name)?.column;
    if (column && isImported(column)) return column;
    throw new Refusal(400, 'unknownImportField', { name, known: importable.map((each) => each.name) });
  }

  const positions = new Map<Column, number | undefined>();
  for (const [name, heading] of Object.entries(options.mapping ?? {})) {
    positions.set(columnNamed(name), heading ? positionOf(heading, table, findings) : undefined);
  }

  const chosen = new Map(positions);
  const found = table.headings
    .map((_heading, at) => ({ at, ...known.recognise(cleanText(shownText(table.header.cells[at]))) }))
    .filter((each): each is Recognised & { at: number } => each.column !== undefined)
    .filter(({ at, column }) => !chosen.has(column) && ![...chosen.values()].includes(at));
  for (const { at, column } of found.sort((a, b) => b.rank - a.rank)) {
    const heading = table.headings[at] ?? null;
    if (!positions.has(column)) positions.set(column, at);
    else findings.warn(table.header.number, heading, phrase('secondColumn', { field: column.label }));
  }

  const fallbacks = new Map(
    Object.entries(options.defaults ?? {}).map(([name, value]) => {
      const column = columnNamed(name);
      const { field } = column;
      const isId = typeof value === 'number' && 'target' in field;
      return [
        column,
        isId ? displayId(catalogue.get(field.target).idPrefix, value) : cleanText(String(value ?? '')),
      ];
    }),
  );

  return importable.flatMap((column) => {
    const [at, fallback] = [positions.get(column), fallbacks.get(column) || undefined];
    if (at === undefined && !fallback) return [];
    return { column, at, heading: at === undefined ? undefined : table.headings[at], fallback };
  });
}

function positionOf(wanted: string, { headings, header }: Table, findings: Findings): number | undefined {
  const exact = headings.indexOf(wanted);
  const at = exact >= 0 ? exact : headings.findIndex((heading) => fold(heading) === fold(cleanText(wanted)));
  if (at >= 0) return at;
  findings.block(header.number, wanted, phrase('noSuchColumn', { name: wanted }));
  return undefined;
}
