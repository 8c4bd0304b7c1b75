import type { FastifyInstance } from 'fastify';
import { HISTORY } from '../../../resources/define/screens';
import { hasAnyPermission } from '../../records/core/actor';
import { actorOf, allow } from '../../http/access';
import { answer } from '../../http/envelope';
import { idInPath, parseParameters } from '../../http/parameters';
import { showRow } from '../../records/read';
import type { Records } from '../../records/records';
import { historyQuery, listHistory } from './list';
import { restoreDeleted } from './restore';

/** No call changes or removes an entry. */
export function historyRoutes(api: FastifyInstance, records: Records): void {
  api.get('/audit/datatables', allow([HISTORY.permission]), async (request) =>
    answer(
      request,
      'ok',
      await listHistory(records.reader, actorOf(request), parseParameters(historyQuery, request.query)),
    ),
  );

  const creators = records.reader.catalogue.all.flatMap(({ permissions }) => permissions.create);
  api.post('/audit/restore/:id', allow(creators), async (request) => {
    const row = await records.write(actorOf(request), async (writer) => {
      const { resource, id } = await restoreDeleted(writer, idInPath(request));
      return hasAnyPermission(writer.actor, resource.permissions.view)
        ? showRow(writer, resource, id)
        : { id };
    });
    return answer(request, 'restored', row);
  });
}
