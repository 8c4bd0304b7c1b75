import { recordCalls } from '../../../contract/calls/crud';
import type { Resource } from '../../../resources/define/resource';
import { implementFor, type Route } from '../../http/route';
import { deleteRecords } from '../../records/delete';
import { showRow } from '../../records/read';
import { saveAndShow, saveRecords } from '../../records/save';
import { writeWithUploads } from '../attachments/write-with-uploads';
import type { Services } from '../feature';
import { readInput, type SaveRequest } from './read-input';

/** Returns the routes that show, store, update, delete and reorder the records of a resource. */
export function recordRoutes(
  services: Pick<Services, 'records' | 'files' | 'log'>,
  resource: Resource,
): Route[] {
  const { records } = services;
  const orderField = resource.reorder ? resource.orderBy : undefined;

  async function saveFromRequest(request: SaveRequest, id?: number) {
    const { input, uploads } = await readInput(resource, request);
    return writeWithUploads(services, { actor: request.actor, uploads }, (writer) =>
      saveAndShow(writer, resource, { id, input }),
    );
  }

  return implementFor(resource, recordCalls, {
    'GET {resource}/show/:id': ({ params }) => showRow(records.reader, resource, params.id),
    'POST {resource}/show/:id': ({ params }) => showRow(records.reader, resource, params.id),
    'POST {resource}/store': (request) => saveFromRequest(request),
    'POST {resource}/update/:id': (request) => saveFromRequest(request, request.params.id),

    async 'DELETE {resource}/delete/:id'({ actor, params }) {
      await records.write(actor, (writer) => deleteRecords(writer, resource, [params.id]));
      return null;
    },

    'POST {resource}/reorder':
      orderField !== undefined &&
      (async ({ actor, body }) => {
        const drafts = body.ids.map((id, index) => ({ id, input: { [orderField]: index + 1 } }));
        await records.write(actor, (writer) => saveRecords(writer, resource, drafts));
        return null;
      }),
  });
}
