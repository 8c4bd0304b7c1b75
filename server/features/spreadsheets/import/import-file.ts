import type { ImportOptions, ImportReport } from '../../../../contract/calls/spreadsheets';
import type { ImportProgress } from '../../../../contract/import';
import type { Language } from '../../../../contract/label';
import { phrase } from '../../../../i18n/server/phrase';
import { authorise, hasAnyPermission, type Actor } from '../../../records/core/actor';
import type { Records } from '../../../records/records';
import type { Entry } from './entries';
import { countOutcome, hasNoErrors } from './group';
import { readSheet } from './read-sheet';
import { rememberMapping } from './remembered-mappings';
import { buildReport } from './report';
import type { Plan } from './run';
import { storeEntries, type Attempt } from './store';
import type { Table } from './table';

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
  const resource = records.reader.catalogue.get(request.resource);
  authorise(actor, resource, 'create');

  const sheet = await readSheet(records.reader, resource, bytes, options);
  const { table, sources, entries, findings } = sheet;
  const mayView = hasAnyPermission(actor, [...resource.permissions.view, ...resource.permissions.update]);
  if (!mayView && !options.commit) findings.warn(table.header.number, null, phrase('mayBeStored'));
  const createMissing = options.create_missing ?? false;
  const omitsRows = sheet.hiddenRows > 0 && !options.include_hidden;
  const plan: Plan = {
    resource,
    sources,
    language,
    createMissing,
    omitsRows,
    stored: mayView ? 'match' : 'ignore',
  };
  const mayKeep = Boolean(options.commit) && (findings.errors.length === 0 || Boolean(options.skip_invalid));
  const { attempts, importId } = findings.isBlocked
    ? { attempts: [], importId: null }
    : await attemptImport(records, { ...request, plan, table, entries, mayKeep }, onProgress);
  return buildReport({ ...sheet, attempts, importId }, request);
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
