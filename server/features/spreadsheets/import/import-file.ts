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
import { readEntries, type Entry } from './entries';
import { Findings } from './findings';
import { replaceNames } from './given-names';
import { countOutcome, hasNoErrors } from './group';
import { headingMatcher } from './headings';
import { importRulesOf } from './import-rules';
import { noKeyPhrase } from './match';
import { leadingKeyNames } from './natural-keys';
import { recordLines } from './record-lines';
import {
  hashOfHeadings,
  readMappings,
  rememberMapping,
  stillUsable,
  type Mapping,
} from './remembered-mappings';
import { buildReport } from './report';
import type { Plan } from './run';
import { resolveSources, type Source } from './sources';
import { storeEntries, type Attempt } from './store';
import { readTable, type Table } from './table';
import { askForYear, warnOfNewYear } from './year';

export interface ImportRequest {
  resource: string;
  actor: Actor;
  fileName: string;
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
  const rules = importRulesOf(records.reader, resource);
  const known = options.mapping
    ? new Map<string, Mapping>()
    : await readMappings(records.reader.db, resource);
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

  const mayView = hasAnyPermission(actor, [...resource.permissions.view, ...resource.permissions.update]);
  if (!mayView && !options.commit) findings.warn(table.header.number, null, phrase('mayBeStored'));
  const createMissing = options.create_missing ?? false;
  const plan: Plan = { resource, sources, language, createMissing, stored: mayView ? 'match' : 'ignore' };
  const mayKeep = Boolean(options.commit) && (findings.errors.length === 0 || Boolean(options.skip_invalid));
  const { attempts, importId } = findings.isBlocked
    ? { attempts: [], importId: null }
    : await attemptImport(records, { ...request, plan, table, entries, mayKeep }, onProgress);
  return buildReport(
    {
      table,
      columns,
      sources,
      remembered,
      lines,
      hiddenRows,
      dates,
      needsYear: lacksYear && !year,
      decimals,
      findings,
      attempts,
      importId,
    },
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
  request: ImportRequest & { plan: Plan; table: Table; entries: Entry[]; mayKeep: boolean },
  onProgress: OnProgress,
) {
  const { actor, options, plan, entries, mayKeep } = request;
  const attempts: Attempt[] = [];
  let importId: number | null = null;
  for (let remaining = entries, { stored } = plan; ;) {
    const total = remaining.length;
    const isKept = ({ groups }: Attempt) => mayKeep && stored !== 'ignore' && groups.every(hasNoErrors);
    const attempt = await records.attempt(
      actor,
      async (writer) => {
        const result = await storeEntries(writer, { ...plan, stored }, remaining, (done) =>
          onProgress({ done, total }),
        );
        if (!isKept(result)) return result;
        const [created, updated] = [
          countOutcome(result.groups, 'created'),
          countOutcome(result.groups, 'updated'),
        ];
        importId = await result.run.log.store({ file: request.fileName, created, updated });
        await rememberMapping(writer.db, plan.resource, request.table.headings, options);
        return result;
      },
      isKept,
    );
    attempts.push(attempt);
    const mayGoOn = mayKeep && (options.skip_invalid || attempt.groups.every(hasNoErrors));
    if (isKept(attempt) || !mayGoOn) return { attempts, importId };
    if (stored === 'ignore') stored = 'skip';
    remaining = attempt.groups.filter(hasNoErrors).flatMap((group) => group.entries);
  }
}
