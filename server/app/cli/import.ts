import { readFile, stat, writeFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { SingleBar } from 'cli-progress';
import type { ImportFinding, ImportReport } from '../../../contract/calls/spreadsheets';
import { LIMITS, MIB } from '../../../contract/limits';
import { SYSTEM } from '../../records/core/actor';
import { Refusal, StartupError } from '../../refusal';
import { importSpreadsheet } from '../../features/spreadsheets/import/import-file';
import { parseImportOptions } from '../../features/spreadsheets/import/options';
import { jobDeadline } from '../worker-pool';
import { openExistingOrEmpty } from './open';

const PRINTED_FINDINGS = 50;

export interface ImportFlags {
  commit?: boolean;
  mapping?: object;
  defaults?: object;
  dateOrder?: string;
  decimalMark?: string;
  year?: number;
  includeHidden?: boolean;
  createMissing?: boolean;
  skipInvalid?: boolean;
  sheet?: string;
  headerRow?: number;
  countries?: string;
  skippedFile?: string;
  json?: boolean;
}

/** Runs `haluan import`, which previews or stores a spreadsheet and prints the report. */
export async function importCommand(name: string, path: string, flags: ImportFlags): Promise<void> {
  const options = parseImportOptions({
    commit: flags.commit,
    mapping: flags.mapping,
    defaults: flags.defaults,
    date_order: flags.dateOrder,
    decimal_mark: flags.decimalMark,
    year: flags.year,
    include_hidden: flags.includeHidden,
    create_missing: flags.createMissing,
    skip_invalid: flags.skipInvalid,
    sheet: flags.sheet,
    header_row: flags.headerRow,
    countries: flags.countries?.split(','),
    skipped_file: flags.skippedFile !== undefined,
  });
  const bytes = await readWithinLimit(path);
  const haluan = await openExistingOrEmpty(flags.json ? console.error : console.log);
  const bar = new SingleBar({ format: '{bar} {value} of {total} rows', clearOnComplete: true });

  try {
    const importable = haluan.records.reader.catalogue.all.filter(
      ({ permissions }) => permissions.create.length > 0,
    );
    const resource = importable.find((each) => each.name === name || each.api === name)?.name;
    if (!resource) {
      const choices = importable.map((each) => each.name).join(', ');
      throw new StartupError(`Cannot import "${name}". Choose one of: ${choices}.`);
    }
    const request = {
      resource,
      actor: SYSTEM,
      fileName: basename(path),
      bytes,
      options,
      language: 'en',
    } as const;
    const { skipped_file, ...report } = await jobDeadline(haluan.config, 'import').run(() =>
      importSpreadsheet(haluan.records, request, async ({ done, total }) =>
        bar.isActive && bar.getTotal() === total ? bar.update(done) : bar.start(total, done),
      ),
    );
    bar.stop();

    if (flags.skippedFile && skipped_file) await writeFile(flags.skippedFile, skipped_file, 'base64');
    console.log(flags.json ? JSON.stringify(report, null, 2) : formatReport(report, options.create_missing));
    if (report.error_count > 0) process.exitCode = 1;
  } finally {
    bar.stop();
    await haluan.close();
  }
}

async function readWithinLimit(path: string): Promise<Buffer> {
  const cannotRead = (error: Error): never => {
    throw new StartupError(`Cannot read ${path}: ${error.message}.`);
  };
  if ((await stat(path).catch(cannotRead)).size > LIMITS.importBytes) {
    throw new Refusal(413, 'fileTooLarge', { name: path, mib: LIMITS.importBytes / MIB });
  }
  return readFile(path).catch(cannotRead);
}

function formatReport(report: ImportReport, createsMissing?: boolean): string {
  const { sheet, sheets, unused_columns: unused, missing, created, updated, unchanged, invalid } = report;
  const findingLines = (kind: string, findings: readonly ImportFinding[], count: number) => [
    ...findings
      .slice(0, PRINTED_FINDINGS)
      .map(({ row, column, message }) => `${kind} in row ${row}${column ? `, ${column}` : ''}: ${message}`),
    count > PRINTED_FINDINGS && `And ${count - PRINTED_FINDINGS} more.`,
  ];
  const changes = report.changes.slice(0, PRINTED_FINDINGS);
  const ending =
    report.error_count > 0 ? 'Nothing was stored.' : 'This was a preview. Add --commit to store it.';

  return [
    sheets.length > 1 && `Sheet "${sheet}", of: ${sheets.join(', ')}.`,
    report.remembered_mapping && 'The columns are mapped as they were for the last file with these headings.',
    unused.length > 0 && `Columns that are not imported: ${unused.join(', ')}.`,
    ...missing.map(
      ({ label, names, count }) => `${label} not yet known (${count}): ${names.slice(0, 10).join('; ')}`,
    ),
    report.committed && missing.length > 0 && 'Those that a stored row names were added.',
    ...changes.map(
      ({ row, record, label, from, to }) =>
        `Row ${row}, ${record}, ${label}: ${from ?? '(empty)'} → ${to ?? '(empty)'}`,
    ),
    report.change_count > changes.length && `And ${report.change_count - changes.length} more changes.`,
    ...findingLines('Warning', report.warnings, report.warning_count),
    ...findingLines('Error', report.errors, report.error_count),
    missing.length > 0 &&
      report.error_count > 0 &&
      !createsMissing &&
      'Add --create-missing to add the names that are not yet known.',
    report.needs_date_order && 'Add --date-order dmy or --date-order mdy.',
    report.needs_year && 'Add --year, with the year in which the rows begin.',
    report.needs_decimal_mark && 'Add --decimal-mark comma or --decimal-mark point.',
    `${created} new, ${updated} changed, ${unchanged} unchanged, ${invalid} bad.`,
    report.committed ? 'Stored.' : ending,
  ]
    .filter(Boolean)
    .join('\n');
}
