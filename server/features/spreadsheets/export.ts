import { displayId } from '../../../contract/display-id';
import type { SheetFormat } from '../../../contract/import';
import { labelText, type Label, type Language } from '../../../contract/label';
import { IMPLICIT_COLUMNS } from '../../../resources/define/implicit-columns';
import { panelField, type Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { pageOfIds, type Ordering } from '../../records/list';
import { type Selection } from '../../records/selection';
import { readRows } from '../../records/read';
import type { Reader } from '../../records/core/reader';
import { Refusal } from '../../refusal';
import {
  exportContext,
  exportedCell,
  sheetColumns,
  IDENTITY,
  isImported,
  type Column,
} from './cells/columns';
import { toCsv } from './writing/csv';
import type { OutTable } from './writing/table';
import { toXlsx } from './writing/xlsx';

/** Few enough rows that they are dropped before the garbage collector would have to move them. */
const BATCH = 100;
/** A sheet has 1,048,576 rows, and one is for the headings. */
const SHEET_ROWS = 1_048_575;

export const WRITERS: Record<SheetFormat, (table: OutTable) => AsyncIterable<Buffer>> = {
  csv: toCsv,
  xlsx: toXlsx,
};

export interface ExportRequest {
  resource: string;
  query: Selection & Pick<Ordering, 'sort' | 'isDefaultSort'>;
  format: SheetFormat;
  language: Language;
}

/** Streams the selected records as a file. Only their ids stay in memory; rows are read as the file is consumed. */
export async function* exportRecords(reader: Reader, request: ExportRequest): AsyncGenerator<Buffer> {
  const { query, format, language } = request;
  const resource = reader.catalogue.get(request.resource);
  const { ids, annotate } = await pageOfIds(reader, resource, { ...query, limit: Number.MAX_SAFE_INTEGER });
  if (format === 'xlsx' && ids.length > SHEET_ROWS) {
    throw new Refusal(413, 'tooManyForSheet', { total: ids.length, limit: SHEET_ROWS });
  }

  const { id, version } = IDENTITY;
  const reasons = reasonsOf(resource, query);
  const columns = sheetColumns({
    id,
    ...Object.fromEntries(reasons.map(({ name, field }) => [name, field])),
    ...resource.fields,
    ...IMPLICIT_COLUMNS,
    version,
  });
  const context = exportContext(reader.catalogue, language);
  const cellOf = (column: Column, row: Row) =>
    column.name === 'id' ? displayId(resource.idPrefix, row.id) : exportedCell(column, row, context);
  async function* batches() {
    for (let start = 0; start < ids.length; start += BATCH) {
      const rows = await readRows(reader, resource, ids.slice(start, start + BATCH));
      await annotate?.(rows);
      for (const row of rows) for (const { name, reason } of reasons) row[name] = reason(row, language);
      if (rows.length > 0) yield rows.map((row) => columns.map((column) => cellOf(column, row)));
    }
  }
  yield* WRITERS[format](outputTable(resource.label, columns, language, batches()));
}

/** Returns the filters in use that say why a record is listed, each with the field of a column for that. */
function reasonsOf(resource: Resource, { filters = [] }: Selection) {
  return Object.entries(resource.panel ?? {}).flatMap(([name, filter]) => {
    if (!filter.reason || !filters.some(({ parameter }) => parameter === name)) return [];
    const field = { type: 'text', label: filter.label ?? panelField(resource, filter).label } as const;
    return { name, field, reason: filter.reason };
  });
}

/** Returns a file with only the headings that an import accepts. */
export function templateFile(resource: Resource, format: SheetFormat, language: Language) {
  const columns = sheetColumns({ ...resource.fields, ...resource.importFields }).filter(isImported);
  return WRITERS[format](outputTable(resource.label, columns, language, []));
}

export function outputTable(
  name: Label,
  columns: Column[],
  language: Language,
  batches: OutTable['batches'],
): OutTable {
  return {
    name: labelText(name, language),
    columns: columns.map(({ label, part, entryKey }) => ({
      heading: labelText(label, language),
      style: entryKey ? 'text' : (part.style ?? 'text'),
    })),
    batches,
  };
}
