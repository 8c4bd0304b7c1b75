import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import type { Language } from '../../../contract/label';
import type { ShipmentDetail } from '../../../contract/calls/shipments';
import { phrase } from '../../../i18n/server/phrase';
import { isBlank } from '../../../resources/define/fields/field-type';
import consignee from '../../../resources/shipping/consignee';
import shipper from '../../../resources/shipping/shipper';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { actorOf, allow } from '../../http/access';
import type { Haluan } from '../../app/haluan';
import { answer, requestLanguage } from '../../http/envelope';
import { idInPath, jsonBody, parseParameters, wholeNumberParameter } from '../../http/parameters';
import { readRow } from '../../records/read';
import type { Reader } from '../../records/core/reader';
import { saveAndShow } from '../crud/record-routes';
import { InvalidRecords } from '../../refusal';
import { dashboardRoutes } from './dashboard-routes';
import { markAsCorrection } from './eta-changes';
import { evidenceRoutes } from './evidence-routes';
import { trackingOf } from './tracking';
import { bulkRoutes } from './bulk-routes';
import { revokeLink, shareUrlOf } from './private-link';
import { trackingRoutes } from './tracking-routes';

const detailQuery = z.object({ id: wholeNumberParameter() });

/** The calls on shipments beyond those that their schemas give. */
export function shipmentRoutes(api: FastifyInstance, haluan: Haluan): void {
  const { records } = haluan;

  api.get(`/${transaction.api}/detail`, allow(transactionStatus.permissions.view), async (request) => {
    const { id } = parseParameters(detailQuery, request.query);
    return answer(request, 'ok', await detailOf(records.reader, id, requestLanguage(request)));
  });

  api.post(`/${transaction.api}/revoke_link/:id`, allow(transaction.permissions.update), async (request) => {
    const share_url = await records.write(actorOf(request), (writer) =>
      revokeLink(writer, idInPath(request)),
    );
    return answer(request, 'saved', { share_url });
  });

  api.post(
    `/${transaction.api}/mark_eta_correction/:id`,
    allow(transaction.permissions.update),
    async (request) => {
      await records.write(actorOf(request), (writer) =>
        markAsCorrection(writer, idInPath(request), jsonBody(request)),
      );
      return answer(request, 'saved', null);
    },
  );

  api.post(`/${transaction.api}/publish/:id`, allow(transaction.permissions.update), async (request) => {
    const { publish, version } = jsonBody(request);
    if (isBlank(publish)) throw new InvalidRecords([{ publish: phrase('notToggle', { field: 'publish' }) }]);
    const draft = { id: idInPath(request), input: { publish, version } };
    return answer(request, 'published', await saveAndShow(records, request, transaction, draft));
  });

  dashboardRoutes(api, records.reader);
  evidenceRoutes(api, haluan);
  trackingRoutes(api, haluan);
  bulkRoutes(api, records);
}

async function detailOf(reader: Reader, id: number, language: Language): Promise<ShipmentDetail> {
  const shipment = await readRow(reader, transaction, id);
  const parties = [
    await readRow(reader, consignee, shipment.consignee_id),
    await readRow(reader, shipper, shipment.shipper_id),
  ];
  return {
    ...(await trackingOf(reader, shipment, { language })),
    share_url: await shareUrlOf(reader, shipment),
    contacts: parties.flatMap(({ name, phone }) => (phone ? { name, phone } : [])),
  };
}
