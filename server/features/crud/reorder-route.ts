import type { FastifyInstance } from 'fastify';
import { Invalid } from '../../../resources/define/fields/field-type';
import { parseIds } from '../../../resources/define/fields/references';
import type { Resource } from '../../../resources/define/resource';
import { actorOf, allow } from '../../http/access';
import { answer } from '../../http/envelope';
import { jsonBody } from '../../http/parameters';
import { InvalidRecords } from '../../refusal';
import type { Records } from '../../records/records';
import { saveRecords } from '../../records/save';

/** Numbers the given records from 1, all or none. */
export function reorderRoute(api: FastifyInstance, records: Records, resource: Resource): void {
  const { reorder, orderBy, permissions } = resource;
  if (!reorder || !orderBy) return;

  api.post(`/${resource.api}/reorder`, allow(permissions.update), async (request) => {
    const ids = parseIds(jsonBody(request).ids, { label: 'ids' });
    if (ids instanceof Invalid) throw new InvalidRecords(ids.problems.map(({ phrase }) => ({ ids: phrase })));
    const drafts = ids.map((id, at) => ({ id, input: { [orderBy]: at + 1 } }));
    await records.write(actorOf(request), (writer) => saveRecords(writer, resource, drafts));
    return answer(request, 'saved', null);
  });
}
