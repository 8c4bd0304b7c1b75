import { displayId } from '../../../contract/display-id';
import type { SheetFormat } from '../../../contract/import';
import { labelText, type Language } from '../../../contract/label';
import { IMPLICIT_COLUMNS } from '../../../resources/define/implicit-columns';
import type { Resource } from '../../../resources/define/resource';
import { listIds, type Ordering } from '../../records/list';
import { type Selection } from '../../records/selection';
import { readRows } from '../../records/read';
import type { Reader } from '../../records/core/reader';
import { Refusal } from '../../refusal';
import {
  exportContext,
  exportedCell,
  sheetColumns,
  headingOf,
  IDENTITY,
  isImported,
  styleOf,
  type Column,
} from './cells/columns';
import { csvOf } from './writing/csv';
import type { OutTable } from './writing/table';
import { xlsxOf } from './writing/xlsx';

const BATCH = 500;
/** A sheet has 1,048,576 rows, and one is for the headings. */
const SHEET_ROWS = 1_048_575;

const WRITERS: Record<SheetFormat, (table: OutTable) => AsyncIterable<Buffer>> = { csv: csvOf, xlsx: xlsxOf };

export interface ExportRequest {
  resource: string;
  query: Selection & Pick<Ordering, 'sort'>;
  format: SheetFormat;
  language: Language;
}

/** Every selected record as a file. Only their ids are held; rows are read as the file is taken. */
export async function* exportRecords(reader: Reader, request: ExportRequest): AsyncGenerator<Buffer> {
  const { query, format, language } = request;
  const resource = reader.catalogue.get(request.resource);
  const ids = await listIds(reader, resource, { ...query, limit: Number.MAX_SAFE_INTEGER });
  if (format === 'xlsx' && ids.length > SHEET_ROWS) {
    throw new Refusal(413, 'tooManyForSheet', { total: ids.length, limit: SHEET_ROWS });
  }

  const columns = sheetColumns({
    id: IDENTITY.id,
    ...resource.fields,
    ...IMPLICIT_COLUMNS,
    version: IDENTITY.version,
  });
  const context = exportContext(reader.catalogue, language);
  async function* batches() {
    for (let start = 0; start < ids.length; start += BATCH) {
      const rows = await readRows(reader, resource, ids.slice(start, start + BATCH));
      const shown = rows.map((row) => ({ ...row, id: displayId(resource.idPrefix, row.id) }));
      if (rows.length > 0)
        yield shown.map((row) => columns.map((column) => exportedCell(column, row, context)));
    }
  }
  yield* WRITERS[format](outputTable(resource, columns, language, batches()));
}

/** A file with only the headings that an import takes. */
export function templateOf(
  resource: Resource,
  format: SheetFormat,
  language: Language,
): AsyncIterable<Buffer> {
  const columns = sheetColumns({ ...resource.fields, ...resource.importFields }).filter(isImported);
  return WRITERS[format](outputTable(resource, columns, language, []));
}

function outputTable(
  resource: Resource,
  columns: Column[],
  language: Language,
  batches: OutTable['batches'],
): OutTable {
  return {
    name: labelText(resource.label, language),
    columns: columns.map((column) => ({ heading: headingOf(column, language), style: styleOf(column) })),
    batches,
  };
}
