import { phrase } from '../../../../i18n/server/phrase';
import { hasAnyPermission } from '../../../records/core/actor';
import { entriesOf } from '../../../records/fields/own-table';
import type { Entry } from './entries';
import { hasNoErrors, type Group } from './group';
import { Ambiguous, isMadeFromName, Missing, type Found } from './names';
import type { Run } from './run';
import { saveEach } from './save-each';
import type { Source } from './sources';

/** Whether unknown names of a column can be made into records, and whether this user may. */
export function creationStatus({ resource, writer }: Run, { column: { field } }: Source) {
  if (!('target' in field)) return 'impossible';
  const target = writer.catalogue.get(field.target);
  if (!isMadeFromName(field, resource, target)) return 'impossible';
  return hasAnyPermission(writer.actor, target.permissions.create) ? 'allowed' : 'forbidden';
}

/** What a name was found to be, as an input. If it cannot be one, the group fails. */
export function resolveName(
  group: Group,
  source: Source,
  entry: Entry,
  found: Found,
): number | Missing | undefined {
  const { run } = group;
  const { name, label: field } = source.column;
  if (typeof found === 'number') return found;
  if (found instanceof Ambiguous)
    return void group.fail(name, phrase('ambiguousName', { field, ids: found.ids }), entry);

  run.missing.set(source, (run.missing.get(source) ?? new Set<Missing>()).add(found));
  const making = creationStatus(run, source);
  if (run.createMissing && making === 'allowed') return found;
  const key = run.createMissing && making === 'forbidden' ? 'mayNotCreateName' : 'unknownName';
  return void group.fail(name, phrase(key, { field, name: found.name }), entry);
}

/** Makes the records that the groups' inputs name and the database lacks, and puts their ids in. */
export async function createMissing(run: Run, groups: readonly Group[]): Promise<void> {
  // In the schema's order, so that a parent is made before what is within it.
  for (const { column } of run.sources.filter((source) => run.missing.has(source))) {
    const places = groups.filter(hasNoErrors).flatMap((group) => {
      const holders = column.entryKey ? entriesOf(group.input[column.name]) : [group.input];
      const key = column.entryKey ? 'id' : column.name;
      return holders.flatMap((holder) => {
        const wanted = holder[key];
        return wanted instanceof Missing ? { group, holder, key, wanted } : [];
      });
    });

    const unmade = [...new Set(places.map(({ wanted }) => wanted))].filter(({ id }) => id === undefined);
    const target = unmade[0]?.target;
    const drafts = unmade.map(({ name, parent }) => ({
      input: {
        [target?.parent?.field ?? '']: parent instanceof Missing ? parent.id : parent,
        [target?.title ?? '']: name,
      },
    }));
    const outcomes = target ? await saveEach(run.writer, target, drafts) : [];
    const refusals = new Map(unmade.map((wanted, at) => [wanted, outcomes[at]]));

    for (const { group, holder, key, wanted } of places) {
      const outcome = refusals.get(wanted);
      if (outcome && 'problems' in outcome)
        for (const problem of Object.values(outcome.problems)) group.fail(column.name, problem);
      else holder[key] = wanted.id ??= outcome?.id;
    }
  }
}
