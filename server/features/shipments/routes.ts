import { shipmentCalls, type ShipmentDetail } from '../../../contract/calls/shipments';
import type { Language } from '../../../contract/label';
import { phrase } from '../../../i18n/server/phrase';
import { isBlank } from '../../../resources/define/fields/field-type';
import consignee from '../../../resources/shipping/consignee';
import shipper from '../../../resources/shipping/shipper';
import transaction from '../../../resources/transactions/transaction';
import { implement, type Route } from '../../http/route';
import type { Reader } from '../../records/core/reader';
import { internationalNumber } from '../../records/fields/phone-numbers';
import { readRow } from '../../records/read';
import type { Records } from '../../records/records';
import { saveAndShow } from '../../records/save';
import { InvalidRecords } from '../../refusal';
import { warningsOf } from './attention';
import { markAsCorrection } from './eta-changes';
import { housesOf } from './houses';
import { nextStatusesOf } from './next-statuses';
import { revokeLink, shareUrlOf } from './private-link';
import { trackingOf } from './tracking';

/** Returns the staff's routes for one shipment, beyond those that every resource has. */
export function shipmentRoutes(records: Records): Route[] {
  return implement(shipmentCalls, {
    'GET transaction/detail': ({ query, language }) => shipmentDetailOf(records.reader, query.id, language),

    'GET transaction/houses/:id': async ({ params }) =>
      housesOf(records.reader, await readRow(records.reader, transaction, params.id)),

    'GET transaction/next_statuses/:id': async ({ params }) =>
      nextStatusesOf(records.reader, await readRow(records.reader, transaction, params.id)),

    async 'POST transaction/publish/:id'({ actor, params, body }) {
      if (isBlank(body.publish))
        throw new InvalidRecords([{ publish: phrase('notToggle', { field: 'publish' }) }]);
      return records.write(actor, (writer) =>
        saveAndShow(writer, transaction, { id: params.id, input: body }),
      );
    },

    'POST transaction/revoke_link/:id': ({ actor, params }) =>
      records.write(actor, async (writer) => ({ share_url: await revokeLink(writer, params.id) })),

    async 'POST transaction/mark_eta_correction/:id'({ actor, params, body }) {
      await records.write(actor, (writer) => markAsCorrection(writer, params.id, body));
      return null;
    },
  });
}

async function shipmentDetailOf(reader: Reader, id: number, language: Language): Promise<ShipmentDetail> {
  const shipment = await readRow(reader, transaction, id);
  const parties = [
    await readRow(reader, consignee, shipment.consignee_id),
    await readRow(reader, shipper, shipment.shipper_id),
  ];
  return {
    ...(await trackingOf(reader, shipment, { language })),
    share_url: await shareUrlOf(reader, shipment),
    attention: await warningsOf(reader, shipment),
    contacts: parties.flatMap(({ name, phone }) =>
      phone ? { name, phone, international: internationalNumber(phone) } : [],
    ),
  };
}
