import { BULK_ETA_FIELDS, bulkCalls } from '../../../contract/calls/shipments';
import { displayId } from '../../../contract/display-id';
import { dayIn } from '../../../contract/instant';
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
import { returnDrafts } from './container-returns';
import type { Shipment } from './private-link';

/** Returns the first few ids as they are displayed, for an error message. */
const firstDisplayIds = (ids: number[]) => ids.slice(0, 5).map((id) => displayId(transaction.idPrefix, id));

/** Returns the routes that make one change to many shipments. Each changes all of them or none. */
export function bulkRoutes(records: Records): Route[] {
  async function saveForEach(
    { actor, body }: { actor: Actor; body: Values & { ids: number[] } },
    { resource, required }: { resource: Resource; required?: string },
    draftsFor: (shipments: Shipment[]) => Draft[],
  ) {
    const { ids } = body;
    if (required && isBlank(body[required])) {
      const field = resource.fields[required]?.label ?? required;
      throw new InvalidRecords([{ [required]: phrase('required', { field }) }]);
    }
    return records.write(actor, async (writer) => {
      const shipments = await readRows(writer, transaction, ids);
      const found = new Set(shipments.map(({ id }) => id));
      const gone = ids.filter((id) => !found.has(id));
      if (gone.length > 0) throw new Refusal(404, 'someGone', { ids: firstDisplayIds(gone) });
      const wanted = body.only_open ? shipments.filter(({ closed_on }) => !closed_on) : shipments;
      const wantedIds = wanted.map(({ id }) => id);
      await saveRecords(writer, resource, draftsFor(wanted)).catch((error: unknown) => {
        if (!(error instanceof InvalidRecords)) throw error;
        throw new InvalidRecords([mergeProblems(wantedIds, error.problems.map(withoutRowNumbers))]);
      });
      return { ids: wantedIds };
    });
  }

  return implement(bulkCalls, {
    'POST transaction/bulk_status': (request) =>
      saveForEach(request, { resource: transactionStatus, required: 'date' }, (shipments) =>
        shipments.map(({ id, consignee_address_id }) => ({
          input: { ...request.body, transaction_id: id, consignee_address_id },
        })),
      ),

    'POST transaction/bulk_eta'(request) {
      const given = Object.entries(request.body).filter(
        ([name, value]) => BULK_ETA_FIELDS.includes(name) && !isBlank(value),
      );
      return saveForEach(
        request,
        { resource: transaction, required: 'eta' },
        sameForAll(Object.fromEntries(given)),
      );
    },

    'POST transaction/bulk_publish': (request) =>
      saveForEach(
        request,
        { resource: transaction, required: 'publish' },
        sameForAll({ publish: request.body.publish }),
      ),

    'POST transaction/bulk_assign': (request) =>
      saveForEach(
        request,
        { resource: transaction, required: 'assignee_id' },
        sameForAll({ assignee_id: request.body.assignee_id }),
      ),

    'POST transaction/bulk_return': (request) =>
      saveForEach(request, { resource: transaction }, (shipments) =>
        returnDrafts(shipments, request.body, dayIn(new Date(), records.reader.timeZone)),
      ),
  });
}

const sameForAll = (input: Values) => (shipments: Shipment[]) => shipments.map(({ id }) => ({ id, input }));

/** A bulk form has one input for a cell of any row, so `containers.2.return_by` becomes `return_by`. */
function withoutRowNumbers(problems: Problems): Problems {
  return Object.fromEntries(
    Object.entries(problems).map(([name, problem]) => [name.replace(/^containers\.\d+\./, ''), problem]),
  );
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
