import { phrase } from '../../../../i18n/server/phrase';
import type { Writer } from '../../../records/core/reader';
import type { Problems } from '../../../refusal';
import { outText } from '../cells/cell';
import { exportContext, exportedCell, sheetColumns } from '../cells/columns';
import { buildInput } from './build-input';
import { ChangeLog } from './change-log';
import type { Entry } from './entries';
import { dropPlaceholderNames } from './given-names';
import { groupEntries, hasNoErrors, type Group } from './group';
import { importRulesOf } from './import-rules';
import { recordMatcher, skipStored } from './match';
import { createMissing } from './create-missing';
import { startRun, type Plan, type Run } from './run';
import { saveEach } from './save-each';

const BATCH = 500;

export interface Attempt {
  run: Run;
  groups: Group[];
}

/** Stores every valid entry, in batches. The caller decides whether to commit or roll back. */
export async function storeEntries(
  writer: Writer,
  plan: Plan,
  entries: readonly Entry[],
  onProgress: (done: number) => Promise<void>,
): Promise<Attempt> {
  const log = new ChangeLog(writer, plan.resource);
  const onSave: Writer['onSave'] = (resource, edits) => log.add(resource, edits);
  const run = await startRun({ ...writer, source: 'import', onSave }, plan, entries, log);
  dropPlaceholderNames(run, entries);
  const rules = importRulesOf(writer, plan.resource);
  const groups = groupEntries(run, entries);
  const match = recordMatcher(run, groups);

  let done = 0;
  for (let start = 0; start < groups.length; start += BATCH) {
    const batch = groups.slice(start, start + BATCH);
    const accepted = plan.stored === 'match' ? await match(batch) : await skipStored(run, batch);
    for (const group of accepted) buildInput(group);
    await createMissing(run, accepted);
    for (const each of rules) await each.complete?.(run.writer, accepted.filter(hasNoErrors));
    await saveGroups(run, accepted.filter(hasNoErrors));
    for (const each of rules) await each.follow?.(run.writer, accepted.filter(hasNoErrors));

    for (const group of batch) {
      done += group.entries.length;
      // Only the outcome is needed from here on, and there may be a hundred thousand groups.
      group.stored = undefined;
      group.input = {};
    }
    await onProgress(done);
  }
  return { run, groups };
}

async function saveGroups({ writer, resource, language }: Run, groups: readonly Group[]): Promise<void> {
  const columns = sheetColumns(resource.fields).filter(({ field }) => !field.derived);
  const context = exportContext(writer.catalogue, language);
  const differing = groups.filter(
    ({ stored, input }) => !stored || Object.keys(input).some((name) => name in resource.fields),
  );
  const drafts = differing.map(({ id, input }) => ({ id, input }));
  const outcomes = await saveEach(writer, resource, drafts);

  differing.forEach((group, index) => {
    const outcome = outcomes[index];
    if (!outcome || 'problems' in outcome) return failWith(group, outcome?.problems ?? {});
    group.outcome = !group.stored ? 'created' : outcome.isChanged ? 'updated' : 'unchanged';
    group.id = outcome.id;
    if (!group.stored || !outcome.isChanged) return;
    for (const column of columns) {
      const [from, to] = [group.stored, outcome.values].map((row) =>
        outText(exportedCell(column, row, context)),
      );
      if (from !== to) group.noteChange(column, from || null, to || null);
    }
  });
}

function failWith(group: Group, problems: Problems): void {
  for (const [key, problem] of Object.entries(problems)) {
    const [name = '', , inner] = key.split('.');
    const columns = group.run.sources.map(({ column }) => column.name);
    const column = [`${name}.${inner}`, name].find((each) => columns.includes(each));
    const isUnmapped = !column && problem.key === 'required';
    group.fail(column ?? null, isUnmapped ? phrase('noColumnFor', problem.values) : problem);
  }
}
