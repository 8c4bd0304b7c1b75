import { phrase } from '../../../../i18n/server/phrase';
import { hasAnyPermission } from '../../../records/core/actor';
import { entriesOf } from '../../../records/fields/own-table';
import type { Column } from '../cells/columns';
import type { Entry } from './entries';
import { hasNoErrors, type Group } from './group';
import { Ambiguous } from './name-index';
import { canCreateFromName, Missing, type NameMatch } from './names';
import type { Run } from './run';
import { saveEach } from './save-each';
import type { Source } from './sources';

/** Returns whether records can be created from a column's unknown names, and whether this user may create them. */
export function creationStatus({ resource, writer }: Run, { column: { valueField: field } }: Source) {
  if (!('target' in field)) return 'impossible';
  const target = writer.catalogue.get(field.target);
  if (!canCreateFromName(field, resource, target)) return 'impossible';
  return hasAnyPermission(writer.actor, target.permissions.create) ? 'allowed' : 'forbidden';
}

/** Returns the key under which an input, or an entry of its list, holds the id that a column's name stands for. */
export function idKeyOf({ field, entryKey, name }: Column): string {
  return entryKey && 'target' in field ? 'id' : (entryKey ?? name);
}

/** Returns the input for a name that was looked up: an id, or a record to create. Otherwise it fails the group. */
export function resolveName(group: Group, source: Source, entry: Entry, found: NameMatch) {
  const { run } = group;
  const { name, label: field } = source.column;
  if (typeof found === 'number') return found;
  if (found instanceof Ambiguous)
    return void group.fail(name, phrase('ambiguousName', { field, ids: found.ids }), entry);

  const missing = run.missing.get(source) ?? new Set<Missing>();
  const isFirstUse = !missing.has(found);
  run.missing.set(source, missing.add(found));
  const values = { field, name: found.name, alike: found.alike.map((each) => `"${each}"`) };
  const isAlike = found.alike.length > 0;
  const status = creationStatus(run, source);
  if (run.createMissing && status === 'allowed') {
    if (isAlike && isFirstUse) group.warn(name, phrase('newButAlike', values), entry);
    return found;
  }
  const key = isAlike
    ? 'didYouMean'
    : run.createMissing && status === 'forbidden'
      ? 'mayNotCreateName'
      : 'unknownName';
  return void group.fail(name, phrase(key, values), entry);
}

/** Creates the records that the groups' inputs name but the database lacks, and puts the new ids in the inputs. */
export async function createMissing(run: Run, groups: readonly Group[]): Promise<void> {
  // Columns are handled in the schema's order, so that a parent is created before its children.
  for (const { column } of run.sources.filter((source) => run.missing.has(source))) {
    const usages = groups.filter(hasNoErrors).flatMap((group) => {
      const inputs = column.entryKey ? entriesOf(group.input[column.fieldName]) : [group.input];
      const key = idKeyOf(column);
      return inputs.flatMap((input) => {
        const wanted = input[key];
        return wanted instanceof Missing ? { group, input, key, wanted } : [];
      });
    });

    const toCreate = [...new Set(usages.map(({ wanted }) => wanted))].filter(({ id }) => id === undefined);
    const target = toCreate[0]?.target;
    const drafts = toCreate.map(({ name, parent }) => ({
      input: {
        [target?.parent?.field ?? '']: parent instanceof Missing ? parent.id : parent,
        [target?.title ?? '']: name,
      },
    }));
    const outcomes = target ? await saveEach(run.writer, target, drafts) : [];
    const outcomeOf = new Map(toCreate.map((wanted, index) => [wanted, outcomes[index]]));

    for (const { group, input, key, wanted } of usages) {
      const outcome = outcomeOf.get(wanted);
      if (outcome && 'problems' in outcome)
        for (const problem of Object.values(outcome.problems)) group.fail(column.name, problem);
      else input[key] = wanted.id ??= outcome?.id;
    }
  }
}
