import { BULK_ETA_FIELDS, bulkCalls } from '../../../contract/calls/shipments';
import { displayId } from '../../../contract/display-id';
import { phrase } from '../../../i18n/server/phrase';
import { isBlank, type Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { implement, type Route } from '../../http/route';
import type { Actor } from '../../records/core/actor';
import { readRows } from '../../records/read';
import type { Records } from '../../records/records';
import { saveRecords, type Draft } from '../../records/save';
import { InvalidRecords, Refusal, type Problems } from '../../refusal';
import type { Shipment } from './private-link';

/** Returns the first few ids as they are displayed, for an error message. */
const firstDisplayIds = (ids: number[]) => ids.slice(0, 5).map((id) => displayId(transaction.idPrefix, id));

/** Returns the routes that make one change to many shipments. Each changes all of them or none. */
export function bulkRoutes(records: Records): Route[] {
  async function saveForEach(
    { actor, body }: { actor: Actor; body: Values & { ids: number[] } },
    { resource, required }: { resource: Resource; required: string },
    draftFor: (shipment: Shipment) => Draft,
  ) {
    const { ids } = body;
    if (isBlank(body[required])) {
      const field = resource.fields[required]?.label ?? required;
      throw new InvalidRecords([{ [required]: phrase('required', { field }) }]);
    }
    return records.write(actor, async (writer) => {
      const shipments = await readRows(writer, transaction, ids);
      const found = new Set(shipments.map(({ id }) => id));
      const gone = ids.filter((id) => !found.has(id));
      if (gone.length > 0) throw new Refusal(404, 'someGone', { ids: firstDisplayIds(gone) });
      await saveRecords(writer, resource, shipments.map(draftFor)).catch((error: unknown) => {
        if (!(error instanceof InvalidRecords)) throw error;
        throw new InvalidRecords([mergeProblems(ids, error.problems)]);
      });
      return { ids };
    });
  }

  return implement(bulkCalls, {
    'POST transaction/bulk_status': (request) =>
      saveForEach(
        request,
        { resource: transactionStatus, required: 'date' },
        ({ id, consignee_address_id }) => ({
          input: { ...request.body, transaction_id: id, consignee_address_id },
        }),
      ),

    'POST transaction/bulk_eta'(request) {
      const given = Object.entries(request.body).filter(
        ([name, value]) => BULK_ETA_FIELDS.includes(name) && !isBlank(value),
      );
      return saveForEach(request, { resource: transaction, required: 'eta' }, ({ id }) => ({
        id,
        input: Object.fromEntries(given),
      }));
    },

    'POST transaction/bulk_publish': (request) =>
      saveForEach(request, { resource: transaction, required: 'publish' }, ({ id }) => ({
        id,
        input: { publish: request.body.publish },
      })),
  });
}

/** Keeps each field's first problem. If only some of the shipments have it, its message names them. */
function mergeProblems(ids: readonly number[], problems: readonly Problems[]): Problems {
  const first: Problems = Object.assign({}, ...problems.toReversed());
  return Object.fromEntries(
    Object.entries(first).map(([name, problem]) => {
      const refused = ids.filter((_id, index) => problems[index]?.[name]);
      if (refused.length === ids.length) return [name, problem];
      return [name, phrase('forRecords', { ids: firstDisplayIds(refused), problem })];
    }),
  );
}
