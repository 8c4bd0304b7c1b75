import { displayId } from '../../../contract/display-id';
import { KEPT_DAYS } from '../../../contract/history';
import { phrase, type Phrase } from '../../../i18n/server/phrase';
import { shownKey } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import { fieldOf, type Resource } from '../../../resources/define/resource';
import { authorise } from '../../records/core/actor';
import { updateRows } from '../../db/update-rows';
import { restoredValue } from '../../records/fields';
import { entriesOf } from '../../records/fields/own-table';
import type { Writer } from '../../records/core/reader';
import { saveRecords } from '../../records/save';
import { InvalidRecords, Refusal } from '../../refusal';
import { deletedRows } from '../../records/history';

type Deleted = Values & { id: number };

/** Restores the records that a history entry deleted, with their old ids and the same checks as any save. */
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
    const rowResource = catalogue.all.find(({ name }) => name === table);
    if (!rowResource) throw new Refusal(409, 'notRestorable', { days: KEPT_DAYS.deleted });
    // Owned children are restored with their parent, as they were deleted, without a permission of their own.
    const permissions = new Set([...actor.permissions, ...rowResource.permissions.create]);
    const drafts = rows.map((row) => ({ restoredId: row.id, input: restoredInput(rowResource, row) }));
    const restorer: Writer = { ...writer, source: 'restore', actor: { ...actor, permissions } };
    await saveRecords(restorer, rowResource, drafts).catch((error: unknown) => {
      if (!(error instanceof InvalidRecords)) throw error;
      throw new Refusal(409, 'cannotRestore', { reasons: restoreProblems(writer, rowResource, rows, error) });
    });
    const metadata = rows.map(({ id, version, created_at, created_by_id }) => ({
      id,
      version: Number(version) + 1,
      created_at: new Date(String(created_at)).toISOString(),
      created_by_id: Number(created_by_id) || null,
    }));
    await updateRows(writer, table, metadata);
  }
  await db.updateTable('audit').set({ changes: null, expires_at: null }).where('id', '=', entryId).execute();
  return { resource, id: Number(entry.record_id) };
}

function restoredInput({ fields }: Resource, row: Deleted): Values {
  return Object.fromEntries(
    Object.entries(fields).map(([name, field]) => [name, restoredValue(field, row[name])]),
  );
}

/** Returns why a restore failed. A missing reference is shown by its former name, since it has to be restored first. */
function restoreProblems(
  { catalogue }: Writer,
  resource: Resource,
  rows: readonly Deleted[],
  { problems }: InvalidRecords,
): Phrase[] {
  const all = problems.flatMap((ofRow, index) =>
    Object.entries(ofRow).map(([name, problem]) => {
      if (problem.key !== 'unknownReference') return problem;
      const [outer = '', at, inner = outer] = name.split('.');
      const own = fieldOf(resource, outer);
      const field = 'fields' in own ? own.fields[inner] : own;
      if (!field || !('target' in field)) return problem;
      const values = at ? entriesOf(rows[index]?.[outer])[Number(at)] : rows[index];
      const title = values?.[shownKey(inner, field)];
      const id = displayId(catalogue.get(field.target).idPrefix, String(problem.values.id));
      return phrase('restoreFirst', {
        field: field.label,
        name: typeof title === 'string' ? `${id} "${title}"` : id,
      });
    }),
  );
  return all.slice(0, 3);
}
