import { sql } from 'kysely';
import { phrase } from '../../../../i18n/server/phrase';
import { READ_ONLY } from '../cells/columns';
import type { Entry } from './entries';
import type { Group } from './group';
import { nameKey } from './name-keys';
import { keyText } from './natural-keys';
import type { Run } from './run';

/** The checks of rows that were found by their ID, and so come from an export that somebody has edited. */

/** Rows may share an ID to list more invoices. If they differ in anything else, one was copied for a new record. */
export function refuseCopiedRows(group: Group): void {
  const [first, ...later] = group.entries;
  for (const entry of later.filter(({ head }) => !head)) {
    const differing = group.run.sources.find(({ column: { name, entryKey, field } }) => {
      if (entryKey || READ_ONLY.includes(name) || entry.values[name] === null) return false;
      const textIn = ({ values }: Entry) =>
        'target' in field ? nameKey(String(values[name])) : keyText(field, values[name]);
      return textIn(entry) !== textIn(first);
    });
    if (differing)
      group.fail(
        'id',
        phrase('copiedWithId', { row: String(first.line.number), field: differing.column.label }),
        entry,
      );
  }
}

/** Marks the records whose present version this user made by importing the same export, which they may correct again. */
export async function markOwnCorrections(
  { writer, resource, log }: Run,
  groups: readonly Group[],
): Promise<void> {
  const outdated = new Map<number, Group>();
  for (const group of groups) {
    const { version } = group.entries[0].values;
    if (!group.stored || typeof version !== 'number') continue;
    log.exportedVersions.set(group.stored.id, version);
    if (version !== group.stored.version) outdated.set(group.stored.id, group);
  }
  if (outdated.size === 0) return;
  const earlier = await writer.db
    .selectFrom('import_change as change')
    .innerJoin('audit', 'audit.id', 'change.import_id')
    .select(['change.record_id', 'change.version', 'change.exported_version', 'audit.user_id'])
    .where('change.resource', '=', resource.table)
    .where(writer.dialect.inList(sql.ref('change.record_id'), [...outdated.keys()]))
    .execute();
  for (const { record_id, version, exported_version, user_id } of earlier) {
    const group = outdated.get(record_id);
    if (!group || user_id !== writer.actor.id || version !== group.stored?.version) continue;
    group.isOwnCorrection ||= exported_version === log.exportedVersions.get(record_id);
  }
}
