import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { phrase } from '../../../../i18n/server/phrase';
import { initialValue } from '../../../../resources/define/fields';
import { IMPLICIT_COLUMNS } from '../../../../resources/define/implicit-columns';
import type { Resource } from '../../../../resources/define/resource';
import type { Reader } from '../../../records/core/reader';
import { sheetColumns, exportOnly, IDENTITY, isImported, type Column } from '../cells/columns';
import { decideDateOrder } from './date-order';
import { decideDecimalMark } from './decimal-mark';
import { readEntries } from './entries';
import { Findings } from './findings';
import { replaceNames } from './given-names';
import { headingMatcher } from './headings';
import { importRulesOf } from './import-rules';
import { noKeyPhrase } from './match';
import { leadingKeyNames } from './natural-keys';
import { recordLines } from './record-lines';
import { hashOfHeadings, readMappings, stillUsable, type Mapping } from './remembered-mappings';
import { resolveSources, type Source } from './sources';
import { readTable } from './table';
import { askForYear, warnOfNewYear } from './year';

/** Reads a file into entries for a resource, and collects what is wrong or unclear in it. No record is looked at yet. */
export async function readSheet(
  reader: Reader,
  resource: Resource,
  bytes: Uint8Array,
  options: ImportOptions,
) {
  const { catalogue, timeZone } = reader;
  const findings = new Findings();
  const columns = importColumns(resource);
  const matcher = headingMatcher(resource, columns);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const rules = importRulesOf(reader, resource);
  const known = options.mapping ? new Map<string, Mapping>() : await readMappings(reader.db, resource);
  const table = await readTable(
    file,
    matcher,
    options,
    [options.mapping, ...known.values()],
    rules.findLast(({ adapt }) => adapt),
  );
  const remembered = stillUsable(known.get(hashOfHeadings(table.headings)), matcher, columns, table.headings);
  const inFile = resolveSources(
    { catalogue, columns, matcher, table, findings, isRemembered: remembered !== undefined },
    { ...options, mapping: options.mapping ?? remembered },
  );
  const { lines, hiddenRows } = recordLines({ resource, table, findings }, inFile, options.include_hidden);

  const dates = decideDateOrder(lines, inFile, options.date_order, findings);
  const order = dates.order ?? 'dmy';
  const lacksYear = askForYear(lines, inFile, options.year, findings);
  const year = lacksYear ? options.year : undefined;
  if (year) warnOfNewYear(lines, inFile, order, year, findings);
  const decimals = decideDecimalMark(lines, inFile, options.decimal_mark, findings);
  const { entries, sources } = readEntries(
    {
      resource,
      table,
      columns,
      sources: inFile,
      rules,
      findings,
      timeZone,
      order,
      year,
      decimalMark: decimals.mark ?? 'point',
    },
    lines,
  );
  replaceNames(entries, options.names);
  if (!entries.some(({ id }) => id !== undefined))
    requireKey(resource, columns, sources, table.header.number, findings);

  const needsYear = lacksYear && !year;
  return {
    table,
    columns,
    sources,
    remembered,
    lines,
    hiddenRows,
    dates,
    needsYear,
    decimals,
    findings,
    entries,
  };
}

/** Returns a resource's columns, including export-only ones, so that their headings are not mistaken for others. */
function importColumns({ fields, importFields }: Resource): Column[] {
  const { created_at, ...authors } = IMPLICIT_COLUMNS;
  const { id, version } = IDENTITY;
  const columns = sheetColumns({ id, ...fields, ...importFields, version, created_at });
  const exported = sheetColumns(authors).map(exportOnly);
  return [...columns.filter(isImported), ...columns.filter((column) => !isImported(column)), ...exported];
}

/** Blocks a file that has no column for any natural key, since its rows could not be identified. */
function requireKey(
  resource: Resource,
  columns: Column[],
  sources: readonly Source[],
  row: number,
  findings: Findings,
) {
  const isGiven = (name?: string) => sources.some(({ column }) => column.name === name);
  if (leadingKeyNames(resource).some(isGiven)) return;
  findings.block(row, null, noKeyPhrase(resource));
  for (const { name, field, label } of columns.filter(isImported)) {
    const isNeeded = name in resource.fields && field.required && !field.when && initialValue(field) === null;
    if (isNeeded && !isGiven(name)) findings.fail(row, null, phrase('noColumnFor', { field: label }));
  }
}
