import user from '../../../resources/access/user';
import type { Edit } from '../../records/core/edit';
import type { Writer } from '../../records/core/reader';
import type { Rules } from '../../records/core/rules';
import type { Shipment } from './private-link';
import { shipmentTables } from './tables';

/** Whoever enters a shipment is in charge of it, unless they choose somebody. A restored one stays as it was. */
export function assignToCreator(
  { actor, source }: Writer,
  { before, values, changed }: Edit<Shipment>,
): void {
  if (before || values.assignee_id || source === 'restore' || actor.id === null) return;
  Object.assign(values, { assignee_id: actor.id, assignee_name: actor.name });
  changed.add('assignee_id');
}

/**
 * Having entered shipments does not keep a user from being deleted: those are left with nobody in charge, until the
 * user is restored. Shipments that were handed to the user do stand in the way, like any other use.
 */
export const assigneeRules: Rules = {
  resource: user,

  // This is the only hook before the search for uses. If that refuses the deletion, this is rolled back with it.
  async checkDelete(writer, users) {
    for (const { id } of users) await reassignOwn(writer, Number(id), Number(id), null);
  },

  async afterSave(writer, edits) {
    if (writer.source !== 'restore') return;
    for (const { values } of edits.filter(({ before }) => !before))
      await reassignOwn(writer, Number(values.id), null, Number(values.id));
  },
};

async function reassignOwn({ db }: Writer, creator: number, from: number | null, to: number | null) {
  await shipmentTables(db)
    .updateTable('transaction')
    .set({ assignee_id: to })
    .where('created_by_id', '=', creator)
    .where('assignee_id', from === null ? 'is' : '=', from)
    .execute();
}
