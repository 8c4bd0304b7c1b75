import type { FastifyInstance } from 'fastify';
import { displayId } from '../../../contract/display-id';
import { phrase } from '../../../i18n/server/phrase';
import { Invalid, isBlank, type Values } from '../../../resources/define/fields/field-type';
import { parseIds } from '../../../resources/define/fields/references';
import type { Resource } from '../../../resources/define/resource';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { actorOf, allow } from '../../http/access';
import { answer } from '../../http/envelope';
import { jsonBody } from '../../http/parameters';
import { readRows } from '../../records/read';
import type { Records } from '../../records/records';
import { saveRecords, type Draft } from '../../records/save';
import { InvalidRecords, Refusal, type Problems } from '../../refusal';
import type { Shipment } from './private-link';

const shownId = (id: number) => displayId(transaction.idPrefix, id);

/** One change for many shipments, all or nothing. */
export function bulkRoutes(api: FastifyInstance, records: Records): void {
  function route(
    name: string,
    resource: Resource,
    needed: string,
    draftFor: (shipment: Shipment, body: Values) => Draft,
  ) {
    api.post(`/${transaction.api}/${name}`, allow(transaction.permissions.update), async (request) => {
      const body = jsonBody(request);
      const ids = parseIds(body.ids, { label: 'ids' });
      if (ids instanceof Invalid)
        throw new InvalidRecords(ids.problems.map((problem) => ({ ids: problem.phrase })));
      if (ids.length === 0) throw new InvalidRecords([{ ids: phrase('required', { field: 'ids' }) }]);
      if (isBlank(body[needed])) {
        throw new InvalidRecords([
          { [needed]: phrase('required', { field: resource.fields[needed]?.label ?? needed }) },
        ]);
      }

      await records.write(actorOf(request), async (writer) => {
        const shipments = await readRows(writer, transaction, ids);
        const gone = ids.filter((id) => !shipments.some((shipment) => shipment.id === id));
        if (gone.length > 0) throw new Refusal(404, 'someGone', { ids: gone.slice(0, 5).map(shownId) });
        await saveRecords(
          writer,
          resource,
          shipments.map((shipment) => draftFor(shipment, body)),
        ).catch((error: unknown) => {
          throw error instanceof InvalidRecords ? new InvalidRecords([naming(ids, error.problems)]) : error;
        });
      });
      return answer(request, 'saved', { ids });
    });
  }

  route('bulk_status', transactionStatus, 'date', ({ id, consignee_address_id }, body) => ({
    input: { ...body, transaction_id: id, consignee_address_id },
  }));
  route('bulk_eta', transaction, 'eta', ({ id }, body) => {
    const given = ['eta', 'eta_reason', 'eta_is_correction', 'etd', 'vessel', 'voyage', 'notify'].filter(
      (name) => !isBlank(body[name]),
    );
    return { id, input: Object.fromEntries(given.map((name) => [name, body[name]])) };
  });
  route('bulk_publish', transaction, 'publish', ({ id }, { publish }) => ({ id, input: { publish } }));
}

/** Each field's first problem. One that only some of the shipments have says which. */
function naming(ids: readonly number[], problems: readonly Problems[]): Problems {
  const first: Problems = Object.assign({}, ...problems.toReversed());
  return Object.fromEntries(
    Object.entries(first).map(([name, problem]) => {
      const refused = ids.filter((_id, at) => problems[at]?.[name]);
      return [
        name,
        refused.length === ids.length
          ? problem
          : phrase('forRecords', { ids: refused.slice(0, 5).map(shownId), problem }),
      ];
    }),
  );
}
