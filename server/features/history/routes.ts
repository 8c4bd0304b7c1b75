import { historyCalls } from '../../../contract/calls/history';
import { implement, type Route } from '../../http/route';
import { hasAnyPermission } from '../../records/core/actor';
import { showRow } from '../../records/read';
import type { Records } from '../../records/records';
import { listHistory } from './list';
import { restoreDeleted } from './restore';

export function historyRoutes(records: Records): Route[] {
  return implement(historyCalls, {
    'GET audit/datatables': ({ actor, query }) => listHistory(records.reader, actor, query),

    'POST audit/restore/:id': ({ actor, params }) =>
      records.write(actor, async (writer) => {
        const { resource, id } = await restoreDeleted(writer, params.id);
        return hasAnyPermission(actor, resource.permissions.view) ? showRow(writer, resource, id) : { id };
      }),
  });
}
