import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { phrase } from '../../i18n/server/phrase';
import { isBlank } from '../../resources/define/fields/field-type';
import transaction from '../../resources/transactions/transaction';
import transactionStatus from '../../resources/transactions/transaction-status';
import { allow } from '../auth/guard';
import type { Haluan } from '../haluan';
import { answer } from '../http/answer';
import { idInPath, jsonBody, parseParameters, wholeNumberParameter } from '../http/parameters';
import { saveAndShow } from '../records/record-routes';
import { InvalidRecords } from '../refusal';
import { dashboardRoutes } from './dashboard-routes';
import { evidenceRoutes } from './evidence-routes';
import { trackingOf } from './tracking';
import { trackingRoute } from './tracking-route';

const detailQuery = z.object({ id: wholeNumberParameter() });

/** The calls on shipments beyond those that their schemas give. */
export function shipmentRoutes(api: FastifyInstance, haluan: Haluan): void {
  const { records } = haluan;

  api.get(`/${transaction.api}/detail`, allow(transactionStatus.permissions.view), async (request) => {
    const { id } = parseParameters(detailQuery, request.query);
    return answer(request, 'ok', await trackingOf(records.reader, id));
  });

  api.post(`/${transaction.api}/publish/:id`, allow(transaction.permissions.update), async (request) => {
    const { publish, version } = jsonBody(request);
    if (isBlank(publish)) throw new InvalidRecords([{ publish: phrase('notToggle', { field: 'publish' }) }]);
    const draft = { id: idInPath(request), input: { publish, version } };
    return answer(request, 'published', await saveAndShow(records, request, transaction, draft));
  });

  dashboardRoutes(api, records.reader);
  evidenceRoutes(api, haluan);
  trackingRoute(api, haluan);
}
