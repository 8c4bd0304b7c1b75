import { displayId } from '../../../contract/display-id';
import { KEPT_DAYS } from '../../../contract/history';
import { phrase, type Phrase } from '../../../i18n/server/phrase';
import { shownKey } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import { fieldOf, type Resource } from '../../../resources/define/resource';
import { authorise } from '../../records/core/actor';
import { updateRows } from '../../db/update-rows';
import { serverPart } from '../../records/fields';
import type { Writer } from '../../records/core/reader';
import { saveRecords } from '../../records/save';
import { InvalidRecords, Refusal } from '../../refusal';
import { deletedRows } from '../../records/history';

type Deleted = Values & { id: number };

/** Brings back what an entry deleted, under the same ids, through the same checks as any save. */
export async function restoreDeleted(
  writer: Writer,
  entryId: number,
): Promise<{ resource: Resource; id: number }> {
  const { db, catalogue, actor } = writer;
  const entry = await db.selectFrom('audit').selectAll().where('id', '=', entryId).executeTakeFirst();
  const resource = catalogue.all.find(({ name }) => name === entry?.resource);
  if (!entry || !resource) throw new Refusal(404, 'notFound');
  authorise(actor, resource, 'create');
  if (entry.action !== 'delete') throw new Refusal(409, 'notADeletion');
  const groups = Object.entries(deletedRows(entry));
  if (groups.length === 0) throw new Refusal(409, 'notRestorable', { days: KEPT_DAYS.deleted });

  for (const [table, rows] of groups) {
    const own = catalogue.all.find(({ name }) => name === table);
    if (!own) throw new Refusal(409, 'notRestorable', { days: KEPT_DAYS.deleted });
    // What a record owns comes back with it, as it went with it, without a permission of its own.
    const permissions = new Set([...actor.permissions, ...own.permissions.create]);
    const drafts = rows.map((row) => ({ restoredId: row.id, input: inputOf(own, row) }));
    await saveRecords({ ...writer, source: 'restore', actor: { ...actor, permissions } }, own, drafts).catch(
      (error: unknown) => {
        throw error instanceof InvalidRecords
          ? new Refusal(409, 'cannotRestore', { reasons: obstacles(writer, own, rows, error) })
          : error;
      },
    );
    await updateRows(
      writer,
      table,
      rows.map(({ id, version, created_at, created_by_id }) => ({
        id,
        version: Number(version) + 1,
        created_at: new Date(String(created_at)).toISOString(),
        created_by_id: Number(created_by_id) || null,
      })),
    );
  }
  await db.updateTable('audit').set({ changes: null, expires_at: null }).where('id', '=', entryId).execute();
  return { resource, id: Number(entry.record_id) };
}

function inputOf({ fields }: Resource, row: Deleted): Values {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => {
      const { restored = (value: unknown) => value } = serverPart(field);
      return [name, restored(row[name])];
    }),
  );
}

/** A record that is gone is named as it was, since it is the one to restore first. */
function obstacles(
  { catalogue }: Writer,
  resource: Resource,
  rows: readonly Deleted[],
  { problems }: InvalidRecords,
): Phrase[] {
  const all = problems.flatMap((ofRow, at) =>
    Object.entries(ofRow).map(([name, problem]) => {
      const field = problem.key === 'unknownReference' ? fieldOf(resource, name) : undefined;
      if (!field || !('target' in field)) return problem;
      const title = rows[at]?.[shownKey(name, field)];
      const id = displayId(catalogue.get(field.target).idPrefix, String(problem.values.id));
      return phrase('restoreFirst', {
        field: field.label,
        name: typeof title === 'string' ? `${id} "${title}"` : id,
      });
    }),
  );
  return all.slice(0, 3);
}
