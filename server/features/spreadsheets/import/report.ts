import { buffer } from 'node:stream/consumers';
import Big from 'big.js';
import type { DecimalMark } from '../../../../contract/amount';
import type { ImportOptions, ImportReport } from '../../../../contract/calls/spreadsheets';
import type { DateOrder } from '../../../../contract/import';
import { labelText, type Language } from '../../../../contract/label';
import { LIMITS } from '../../../../contract/limits';
import { phrase, type Phrase } from '../../../../i18n/server/phrase';
import { say } from '../../../../i18n/server/say';
import { cellAt, cellText, isNumberCell, shownText, type Line } from '../cells/cell';
import { isImported, READ_ONLY, type Column } from '../cells/columns';
import { toXlsx } from '../writing/xlsx';
import { translateFindings, type Finding, type Findings } from './findings';
import { countOutcome, hasNoErrors, type Group } from './group';
import { creationStatus } from './create-missing';
import type { Mapping } from './remembered-mappings';
import { indexesOf, type Source } from './sources';
import type { Attempt } from './store';
import type { Table } from './table';

/** A report includes at most this many items of each list. Its counts still cover all items. */
const SHOWN = { rows: 100, findings: LIMITS.importFindings, names: 100 };

interface Outcome {
  table: Table;
  columns: readonly Column[];
  sources: readonly Source[];
  remembered?: Mapping;
  /** The rows that stand for records. */
  lines: readonly Line[];
  hiddenRows: number;
  needsYear: boolean;
  dates: { order: DateOrder | null; needsChoice: boolean };
  decimals: { mark: DecimalMark | null; needsChoice: boolean };
  findings: Findings;
  attempts: readonly Attempt[];
  /** Null unless the file was stored. */
  importId: number | null;
}

/** Builds the report that the user sees after a preview or an import. */
export async function buildReport(
  outcome: Outcome,
  request: { options: ImportOptions; language: Language },
): Promise<ImportReport> {
  const { table, columns, sources, lines, dates, decimals, findings, attempts, importId } = outcome;
  const { options, language } = request;
  const first = attempts[0];
  const last = attempts.at(-1);
  const count = (wanted: Group['outcome']) => countOutcome(last?.groups ?? [], wanted);

  const failures = [...findings.errors, ...attempts.flatMap(({ run }) => run.findings.errors)];
  const errors = translateFindings(failures, language);
  // The first attempt has seen every row, but only one that skips stored rows says which those are.
  const warned = last?.run.stored === 'skip' ? last : first;
  const rowWarnings = warned?.run.findings.warnings ?? [];
  const warnings = translateFindings([...findings.warnings, ...rowWarnings], language);
  const reasons = findings.isBlocked ? new Map() : reasonsByRow(failures, attempts);
  const shown = table.lines
    .filter(({ isHidden }) => !isHidden || options.include_hidden)
    .slice(0, SHOWN.rows);
  const used = sources.flatMap(indexesOf);

  return {
    committed: importId !== null,
    import_id: importId,
    sheets: table.sheets,
    sheet: table.sheet,
    header_row: table.header.number,
    columns: table.headings,
    fields: columns
      .filter((column) => isImported(column) && (column.name === 'id' || !READ_ONLY.includes(column.name)))
      .map(({ name, label, field, fieldName }) => ({
        name,
        label: labelText(label, language),
        required: Boolean(field.required && !field.when && name === fieldName),
      })),
    mapping: Object.fromEntries(
      sources.flatMap(({ column, heading }) => (heading ? [[column.name, heading]] : [])),
    ),
    remembered_mapping: outcome.remembered,
    unused_columns: table.headings.filter((_heading, index) => !used.includes(index)),
    rows: shown.map(({ cells }) =>
      Object.fromEntries(table.headings.map((heading, index) => [heading, shownText(cells[index])])),
    ),
    row_numbers: shown.map(({ number }) => number),
    total_rows: lines.length,
    hidden_rows: outcome.hiddenRows,
    needs_year: outcome.needsYear,
    date_order: dates.order,
    needs_date_order: dates.needsChoice,
    decimal_mark: decimals.mark,
    needs_decimal_mark: decimals.needsChoice,
    blocked: findings.isBlocked,
    countries: table.countries,
    created: count('created'),
    updated: count('updated'),
    unchanged: count('unchanged'),
    invalid: reasons.size,
    missing: [...(first?.run.missing ?? [])].map(([source, names]) => ({
      field: source.column.name,
      label: labelText(source.column.label, language),
      names: [...names].slice(0, SHOWN.names).map(({ name }) => name),
      count: names.size,
      alike: [...names]
        .filter(({ alike }) => alike.length > 0)
        .slice(0, SHOWN.names)
        .map(({ name, alike }) => ({ name, names: alike })),
      may_create: first !== undefined && creationStatus(first.run, source) === 'allowed',
    })),
    changes: last?.run.changes.list ?? [],
    change_count: last?.run.changes.count ?? 0,
    lists: findings.lists,
    errors: errors.slice(0, SHOWN.findings),
    warnings: warnings.slice(0, SHOWN.findings),
    error_count: errors.length,
    warning_count: warnings.length,
    skipped_file:
      options.skipped_file && reasons.size > 0 ? await skippedFile(table, reasons, language) : undefined,
  };
}

/** Returns why each row was left out. A valid row is left out if another row of its record is invalid. */
function reasonsByRow(failures: readonly Finding[], attempts: readonly Attempt[]) {
  const reasons = new Map<number, Phrase[]>();
  for (const { row, phrase } of failures) reasons.set(row, [...(reasons.get(row) ?? []), phrase]);
  for (const group of attempts.flatMap(({ groups }) => groups).filter((each) => !hasNoErrors(each))) {
    const rows = group.entries.map(({ line }) => line.number);
    const row = String(rows.find((number) => reasons.has(number)));
    for (const number of rows)
      if (!reasons.has(number)) reasons.set(number, [phrase('skippedWith', { row })]);
  }
  return reasons;
}

/** Returns the skipped rows as a base64 workbook. The cells are text, so that editing them rounds nothing. Only
 * a number with decimals stays one, since as text it would depend on the file's decimal mark. */
async function skippedFile(table: Table, reasons: ReadonlyMap<number, Phrase[]>, language: Language) {
  const headings = [...table.headings, say(phrase('fileRow'), language), say(phrase('reason'), language)];
  const rows = table.lines.flatMap((line) => {
    const why = reasons.get(line.number)?.map((reason) => say(reason, language));
    if (!why) return [];
    const cells = table.headings.map((_heading, index) => {
      const cell = cellAt(line, index);
      if (isNumberCell(cell) && cell.isPercent) return `${Big(cell.plain).times(100).toFixed()}%`;
      return isNumberCell(cell) && !Number.isInteger(cell.value) ? cell.value : cellText(cell);
    });
    return [[...cells, line.number, why.join(' ')]];
  });
  const columns = headings.map((heading) => ({ heading, style: 'text' as const }));
  const workbook = await buffer(toXlsx({ name: table.sheet ?? 'Sheet1', columns, batches: [rows] }));
  return workbook.toString('base64');
}
