import type { FastifyRequest } from 'fastify';
import { customerExportCalls, customerLinkCalls, customerPageCalls } from '../../../contract/calls/customers';
import { SHEET_TYPES } from '../../../contract/import';
import { dayIn } from '../../../contract/instant';
import { customerLanguageOf } from '../../../contract/label';
import { customerTexts } from '../../../i18n/customer-page';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { asDownload } from '../../http/download';
import { implement, implementFor, type Route } from '../../http/route';
import { streamAfterFirstChunk } from '../../http/streaming';
import { authorise, type Actor } from '../../records/core/actor';
import type { Reader } from '../../records/core/reader';
import type { Records } from '../../records/records';
import type { RunJob } from '../feature';
import { limitedLookUp, lookUpLimiter } from '../shipments/look-up-limits';
import { PARTY_RESOURCES, type Role } from '../shipments/parties';
import { withErrorPage } from '../site/notice-page';
import { customerExportJob } from './export';
import { customerWithKey, linkOf } from './link';
import { countShipments, readShipments, shipmentIds, type Selection } from './list';

const PAGE_SIZE = 20;

/** Returns the public routes that a customer's link opens. */
export function customerPageRoutes(reader: Reader, runJob: RunJob): Route[] {
  const downloads = lookUpLimiter(reader.config.rateLimits.trackingMisses);

  async function open(request: FastifyRequest, { key, lang }: { key: string; lang?: string }) {
    const customer = await limitedLookUp(reader, request, 'link', () => customerWithKey(reader, key));
    return { customer, language: customerLanguageOf(lang) ?? customer.language };
  }

  const page = implement(customerPageCalls, {
    async 'GET public/customer'({ query, request }) {
      const { customer, language } = await open(request, query);
      const { search, closed } = query;
      const selection: Selection = { search, show: closed ? 'closed' : search ? 'all' : 'current' };
      const counts = await countShipments(reader, customer, selection);
      const offset = (query.current_page - 1) * PAGE_SIZE;
      const ids = await shipmentIds(reader, customer, selection, { ...counts, offset, limit: PAGE_SIZE });
      return {
        name: customer.name,
        language,
        result: await readShipments(reader, customer, ids, language),
        total_data: counts.total,
        total_open: counts.open,
        pagesize: PAGE_SIZE,
      };
    },
  });

  const file = implement(customerExportCalls, {
    async 'GET public/customer/export'({ query, request, reply }) {
      const { customer, language } = await open(request, query);
      const { search, closed, format } = query;
      await downloads.take(query.key);
      const selection: Selection = { search, show: closed ? 'closed' : 'all' };
      const content = await streamAfterFirstChunk(reply, (write) =>
        runJob(customerExportJob, { customer, selection, format, language }, write),
      );
      const name = `${customerTexts(language).shipments} ${customer.name} ${dayIn(new Date(), reader.timeZone)}.${format}`;
      return asDownload(reply, name, SHEET_TYPES[format]).send(content);
    },
  }).map(withErrorPage(reader));

  return [...page, ...file];
}

/** Returns the staff's routes for the link of a shipper or a consignee. */
export function customerLinkRoutes(records: Records, role: Role): Route[] {
  function answerWithLink(actor: Actor, id: number, revokes: boolean) {
    // The link opens shipments, so it is only for staff who can open them anyway.
    authorise(actor, transactionStatus, 'view');
    return records.write(actor, (writer) => linkOf(writer, role, id, { revokes }));
  }

  return implementFor(PARTY_RESOURCES[role], customerLinkCalls, {
    'POST {resource}/customer_link/:id': ({ actor, params }) => answerWithLink(actor, params.id, false),
    'POST {resource}/revoke_customer_link/:id': ({ actor, params }) => answerWithLink(actor, params.id, true),
  });
}
