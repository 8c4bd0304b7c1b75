import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import { actorOf, allow } from '../../http/access';
import type { Haluan } from '../../app/haluan';
import { answer } from '../../http/envelope';
import { idInPath } from '../../http/parameters';
import { deleteRecords } from '../../records/delete';
import { readInput } from './read-input';
import { showRow } from '../../records/read';
import type { Records } from '../../records/records';
import { saveRecord } from '../../records/save';

/** The calls on one record of a resource. An action that the resource does not have has no route. */
export function recordRoutes(api: FastifyInstance, haluan: Haluan, resource: Resource): void {
  const { records } = haluan;
  const { view, create, update, delete: remove } = resource.permissions;
  const base = `/${resource.api}`;

  api.route({
    method: ['GET', 'POST'],
    url: `${base}/show/:id`,
    // An edit starts by loading the record.
    ...allow([...view, ...update]),
    handler: async (request) =>
      answer(request, 'ok', await showRow(records.reader, resource, idInPath(request))),
  });

  if (create.length > 0) {
    api.post(`${base}/store`, allow(create), async (request, reply) => {
      const row = await saveAndShow(records, request, resource, {
        input: await readInput(haluan, request, resource),
      });
      return reply.code(201).send(answer(request, 'created', row));
    });
  }

  if (update.length > 0) {
    api.post(`${base}/update/:id`, allow(update), async (request) => {
      const draft = { id: idInPath(request), input: await readInput(haluan, request, resource) };
      return answer(request, 'saved', await saveAndShow(records, request, resource, draft));
    });
  }

  if (remove.length > 0) {
    api.delete(`${base}/delete/:id`, allow(remove), async (request) => {
      await records.write(actorOf(request), (writer) => deleteRecords(writer, resource, [idInPath(request)]));
      return answer(request, 'deleted', null);
    });
  }
}

export function saveAndShow(
  records: Records,
  request: FastifyRequest,
  resource: Resource,
  draft: { id?: number; input: Values },
) {
  return records.write(actorOf(request), async (writer) =>
    showRow(writer, resource, await saveRecord(writer, resource, draft)),
  );
}
