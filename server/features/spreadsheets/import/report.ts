import { buffer } from 'node:stream/consumers';
import type { ImportOptions, ImportReport } from '../../../../contract/calls/spreadsheets';
import type { DateOrder } from '../../../../contract/import';
import { labelText, type Language } from '../../../../contract/label';
import { phrase } from '../../../../i18n/server/phrase';
import { say } from '../../../../i18n/server/say';
import { cellAt, cellText, shownText, type Line } from '../cells/cell';
import type { Column } from '../cells/columns';
import { xlsxOf } from '../writing/xlsx';
import { READ_ONLY } from './build-input';
import { translateFindings, type Finding, type Findings } from './findings';
import { hasNoErrors, type Group } from './group';
import { creationStatus } from './create-missing';
import type { Source } from './sources';
import type { Attempt } from './store';
import type { Table } from './table';

/** How much of each list a report holds. Its counts are of all. */
const SHOWN = { rows: 100, findings: 1_000, names: 100 };

interface Outcome {
  table: Table;
  columns: readonly Column[];
  sources: readonly Source[];
  /** The rows that stand for records. */
  lines: readonly Line[];
  dates: { order: DateOrder | null; isOpen: boolean };
  findings: Findings;
  attempts: readonly Attempt[];
  committed: boolean;
}

export async function reportOf(
  outcome: Outcome,
  request: { options: ImportOptions; language: Language },
): Promise<ImportReport> {
  const { table, columns, sources, lines, dates, findings, attempts, committed } = outcome;
  const { options, language } = request;
  const [first, last] = [attempts[0], attempts.at(-1)];
  const count = (wanted: Group['outcome']) =>
    last?.groups.filter((group) => group.outcome === wanted).length ?? 0;

  const failures = [...findings.errors, ...attempts.flatMap(({ run }) => run.findings.errors)];
  const errors = translateFindings(failures, language);
  // The first attempt has seen every row, but only one that skips stored rows says which those are.
  const warned = last?.run.stored === 'skip' ? last : first;
  const warnings = translateFindings(
    [...findings.warnings, ...(warned?.run.findings.warnings ?? [])],
    language,
  );
  const reasons = findings.isBlocked ? new Map() : reasonsByRow(failures, attempts);
  const shown = table.lines.slice(0, SHOWN.rows);

  return {
    committed,
    sheets: table.sheets,
    sheet: table.sheet,
    header_row: table.header.number,
    columns: table.headings,
    fields: columns
      .filter(({ name }) => name === 'id' || !READ_ONLY.includes(name))
      .map(({ name, label, field, fieldName }) => ({
        name,
        label: labelText(label, language),
        required: Boolean(field.required && !field.when && name === fieldName),
      })),
    mapping: Object.fromEntries(
      sources.flatMap(({ column, heading }) => (heading ? [[column.name, heading]] : [])),
    ),
    rows: shown.map(({ cells }) =>
      Object.fromEntries(table.headings.map((heading, at) => [heading, shownText(cells[at])])),
    ),
    row_numbers: shown.map(({ number }) => number),
    total_rows: lines.length,
    date_order: dates.order,
    needs_date_order: dates.isOpen,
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
      may_create: first !== undefined && creationStatus(first.run, source) === 'allowed',
    })),
    errors: errors.slice(0, SHOWN.findings),
    warnings: warnings.slice(0, SHOWN.findings),
    error_count: errors.length,
    warning_count: warnings.length,
    skipped_file:
      options.skipped_file && reasons.size > 0 ? await skippedFile(table, reasons, language) : undefined,
  };
}

/** A row that is sound itself is left out with the other rows of its record. */
function reasonsByRow(failures: readonly Finding[], attempts: readonly Attempt[]) {
  const reasons = new Map<number, Finding['phrase'][]>();
  for (const { row, phrase } of failures) reasons.set(row, [...(reasons.get(row) ?? []), phrase]);
  for (const group of attempts.flatMap(({ groups }) => groups).filter((each) => !hasNoErrors(each))) {
    const rows = group.entries.map(({ line }) => line.number);
    const row = String(rows.find((number) => reasons.has(number)));
    for (const number of rows)
      if (!reasons.has(number)) reasons.set(number, [phrase('skippedWith', { row })]);
  }
  return reasons;
}

/** A workbook of text cells, in which nothing is rounded while the rows are mended for another import. */
async function skippedFile(
  table: Table,
  reasons: ReadonlyMap<number, Finding['phrase'][]>,
  language: Language,
) {
  const headings = [...table.headings, say(phrase('fileRow'), language), say(phrase('reason'), language)];
  const rows = table.lines.flatMap((line) => {
    const why = reasons.get(line.number)?.map((reason) => say(reason, language));
    return why
      ? [[...table.headings.map((_heading, at) => cellText(cellAt(line, at))), line.number, why.join(' ')]]
      : [];
  });
  const columns = headings.map((heading) => ({ heading, style: 'text' as const }));
  return (await buffer(xlsxOf({ name: table.sheet ?? 'Sheet1', columns, batches: [rows] }))).toString(
    'base64',
  );
}
