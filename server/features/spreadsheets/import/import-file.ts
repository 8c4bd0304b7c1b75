import type { ImportOptions, ImportReport } from '../../../../contract/calls/spreadsheets';
import type { ImportProgress } from '../../../../contract/import';
import type { Language } from '../../../../contract/label';
import { phrase } from '../../../../i18n/server/phrase';
import { initialValue } from '../../../../resources/define/fields';
import { IMPLICIT_COLUMNS } from '../../../../resources/define/implicit-columns';
import type { Resource } from '../../../../resources/define/resource';
import { authorise, hasAnyPermission, type Actor } from '../../../records/core/actor';
import type { Records } from '../../../records/records';
import { sheetColumns, exportOnly, IDENTITY, isImported, type Column } from '../cells/columns';
import { decideDateOrder } from './date-order';
import { decideDecimalMark } from './decimal-mark';
import { checkLine, readEntry, recordLines, type Entry } from './entries';
import { Findings } from './findings';
import { hasNoErrors } from './group';
import { headingMatcher } from './headings';
import { importRulesOf } from './import-rules';
import { noKeyPhrase } from './match';
import { leadingKeyNames } from './natural-keys';
import { buildReport } from './report';
import type { Plan } from './run';
import { resolveSources, type Source } from './sources';
import { storeEntries, type Attempt } from './store';
import { readTable } from './table';

export interface ImportRequest {
  resource: string;
  actor: Actor;
  bytes: Uint8Array;
  options: ImportOptions;
  language: Language;
}

type OnProgress = (progress: ImportProgress) => Promise<void>;

/** Reads a file into a resource. A preview does everything that a commit does, and then rolls back. */
export async function importSpreadsheet(
  records: Records,
  request: ImportRequest,
  onProgress: OnProgress,
): Promise<ImportReport> {
  const { actor, options, language, bytes } = request;
  const { catalogue, timeZone } = records.reader;
  const resource = catalogue.get(request.resource);
  authorise(actor, resource, 'create');

  const findings = new Findings();
  const columns = importColumns(resource);
  const matcher = headingMatcher(resource, columns);
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  const adapter = importRulesOf(records.reader, resource).findLast(({ adapt }) => adapt);
  const table = await readTable(file, matcher, options, adapter);
  const sources = resolveSources({ catalogue, columns, matcher, table, findings }, options);
  const lines = recordLines(resource, table, sources, findings);
  const dates = decideDateOrder(lines, sources, options.date_order, findings);
  const decimals = decideDecimalMark(lines, sources, options.decimal_mark, findings);

  const reading = { timeZone, order: dates.order ?? 'dmy', decimalMark: decimals.mark ?? 'point' };
  const entries = lines
    .filter((line) => checkLine(line, table, sources, findings))
    .map((line) => readEntry(line, resource, sources, reading, findings));
  if (!entries.some(({ id }) => id !== undefined))
    requireKey(resource, columns, sources, table.header.number, findings);

  const mayView = hasAnyPermission(actor, [...resource.permissions.view, ...resource.permissions.update]);
  if (!mayView && !options.commit) findings.warn(table.header.number, null, phrase('mayBeStored'));
  const createMissing = options.create_missing ?? false;
  const plan: Plan = { resource, sources, language, createMissing, stored: mayView ? 'match' : 'ignore' };
  const mayKeep = Boolean(options.commit) && (findings.errors.length === 0 || Boolean(options.skip_invalid));
  const { attempts, committed } = findings.isBlocked
    ? { attempts: [], committed: false }
    : await attemptImport(records, { ...request, plan, entries, mayKeep }, onProgress);
  return buildReport(
    { table, columns, sources, lines, dates, decimals, findings, attempts, committed },
    request,
  );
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

/**
 * Only an attempt in which no row fails is kept. Invalid rows are skipped by trying again without them,
 * so that they leave nothing behind, such as a shipper that only they named.
 *
 * An attempt that ignores stored records is never kept, and comes first for somebody who may not view them. So they
 * learn that a row was stored only from a commit in which it would otherwise have been added.
 */
async function attemptImport(
  records: Records,
  request: ImportRequest & { plan: Plan; entries: Entry[]; mayKeep: boolean },
  onProgress: OnProgress,
) {
  const { actor, options, plan, entries, mayKeep } = request;
  const attempts: Attempt[] = [];
  for (let remaining = entries, { stored } = plan; ;) {
    const total = remaining.length;
    const isKept = ({ groups }: Attempt) => mayKeep && stored !== 'ignore' && groups.every(hasNoErrors);
    const attempt = await records.attempt(
      actor,
      (writer) => storeEntries(writer, { ...plan, stored }, remaining, (done) => onProgress({ done, total })),
      isKept,
    );
    attempts.push(attempt);
    const mayGoOn = mayKeep && (options.skip_invalid || attempt.groups.every(hasNoErrors));
    if (isKept(attempt) || !mayGoOn) return { attempts, committed: isKept(attempt) };
    if (stored === 'ignore') stored = 'skip';
    remaining = attempt.groups.filter(hasNoErrors).flatMap((group) => group.entries);
  }
}
