import { parseDisplayId } from '../../../../contract/display-id';
import type { DateOrder } from '../../../../contract/import';
import { phrase, type Phrase } from '../../../../i18n/server/phrase';
import { Invalid, type Values } from '../../../../resources/define/fields/field-type';
import type { Resource } from '../../../../resources/define/resource';
import { cellText, type Cell, type Line } from '../cells/cell';
import { isDated, type Column } from '../cells/columns';
import { parseDateBothWays } from '../cells/dates';
import { checkLine } from './check-line';
import type { Findings } from './findings';
import type { ImportRules, SheetRow } from './import-rules';
import { memoised } from './memoised';
import { readCell, type Reading } from './read-cell';
import { sourceCell, type Source } from './sources';
import type { Table } from './table';
import { yearlessDateParser } from './year';

/** A row that stands for a record, with each source's value by the name of its column. */
export interface Entry {
  line: Line;
  values: Values;
  /** The id, if the row has one of Haluan's displayed ids. Another system's ids are ignored. */
  id?: number;
  /** The entry of the row that this one continues. */
  head?: Entry;
}

interface Sheet extends Pick<Reading, 'timeZone' | 'decimalMark'> {
  resource: Resource;
  table: Table;
  columns: readonly Column[];
  sources: readonly Source[];
  rules: readonly ImportRules[];
  findings: Findings;
  order: DateOrder;
  /** The year of the dates that have none, if there are such dates. */
  year?: number;
}

/** Reads the rows' cells into values. The sources that come back include those that the resource's rules have implied. */
export function readEntries(sheet: Sheet, lines: readonly Line[]): { entries: Entry[]; sources: Source[] } {
  const { resource, table, columns, findings } = sheet;
  const sources = new Map(sheet.sources.map((source) => [source.column.name, source]));
  const entries = new Map<Line, Entry>();
  const parseFullDate = memoised((text) => parseDateBothWays(text)?.[sheet.order]);

  function sourceFor(name: string): Source {
    const column = columns.find((each) => each.name === name);
    if (!column) throw new Error(`${resource.name} has no column "${name}" to import.`);
    const source = sources.get(name) ?? { column, isImplied: true };
    sources.set(name, source);
    return source;
  }

  for (const line of lines) {
    if (!checkLine(line, table, sheet.sources, findings)) continue;
    const head = line.continues && entries.get(line.continues);
    if (line.continues && !head) {
      findings.fail(line.number, null, phrase('skippedWith', { row: String(line.continues.number) }));
      continue;
    }
    const replaced = new Map<string, string | Invalid>();
    const row: SheetRow = {
      text(name) {
        const [cell, source] = [replaced.get(name), sources.get(name)];
        return typeof cell === 'string' ? cell : source ? cellText(sourceCell(source, line)) : '';
      },
      headValues: head?.values,
      isPaired: (name) => sources.get(name)?.pair !== undefined,
      set: (name, text) => void replaced.set(sourceFor(name).column.name, text),
      refuse: (name, problem) =>
        void replaced.set(sourceFor(name).column.name, new Invalid([{ phrase: problem }])),
      warn: (name, warning) => findings.warn(line.number, sources.get(name)?.heading ?? null, warning),
    };
    for (const each of sheet.rules) each.rearrange?.(row);

    const values: Values = {};
    for (const [name, source] of sources) {
      const cell = replaced.get(name) ?? sourceCell(source, line);
      values[name] =
        cell === ''
          ? null
          : cell instanceof Invalid
            ? cell
            : readSource(sheet, line, source, cell, parseFullDate);
    }
    const id = typeof values.id === 'string' ? parseDisplayId(resource.idPrefix, values.id) : undefined;
    entries.set(line, { line, values, id, head });
  }

  for (const [name, { isImplied }] of sources)
    if (isImplied) for (const { values } of entries.values()) values[name] ??= null;
  return {
    entries: [...entries.values()],
    sources: [...sources.values()].sort((a, b) => columns.indexOf(a.column) - columns.indexOf(b.column)),
  };
}

function readSource(
  { sources, findings, order, year, timeZone, decimalMark }: Sheet,
  line: Line,
  source: Source,
  cell: Cell,
  parseFullDate: Reading['parseDate'],
): unknown {
  const { column, heading = null } = source;
  const warn = (warning: Phrase) => findings.warn(line.number, heading, warning);
  const parseDate =
    year && isDated(column) ? yearlessDateParser(line, sources, source, order, year) : parseFullDate;
  const value = readCell(cell, column, { timeZone, decimalMark, parseDate, warn });
  if (Array.isArray(value) && value.length > 1)
    findings.noteList(line.number, heading, cellText(sourceCell(source, line)), value);
  return value;
}
