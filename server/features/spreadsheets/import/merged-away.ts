import { displayId } from '../../../../contract/display-id';
import { phrase } from '../../../../i18n/server/phrase';
import { readRows } from '../../../records/read';
import type { Group } from './group';
import { nameKey } from './name-keys';
import type { Run } from './run';
import { matchesOtherKeyFields } from './stored-by-key';

/** Returns the new groups whose name or code a merged duplicate had, each with a warning. They would bring it back. */
export async function findMergedAway(
  { writer, resource }: Run,
  groups: readonly Group[],
): Promise<Set<Group>> {
  const formerNames = await writer.db
    .selectFrom('former_name')
    .selectAll()
    .where('resource', '=', resource.table)
    .execute();
  const keys = formerNames.map(({ name }) => nameKey(name));
  const merged = new Set<Group>();
  for (const group of formerNames.length > 0 ? groups : []) {
    const { key } = group;
    if (typeof key !== 'object' || ![resource.title, resource.hint].includes(key.names[0])) continue;
    const given = nameKey(key.firstValues[0] ?? '');
    const ids = formerNames.filter((_name, at) => keys[at] === given).map(({ record_id }) => record_id);
    const kept = (await readRows(writer, resource, ids)).find((row) =>
      matchesOtherKeyFields(resource, row, key),
    );
    if (!kept) continue;
    group.warn(null, phrase('mergedAway', { id: displayId(resource.idPrefix, kept.id) }));
    merged.add(group);
  }
  return merged;
}
