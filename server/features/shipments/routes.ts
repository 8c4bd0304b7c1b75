import { shipmentCalls, type ShipmentDetail } from '../../../contract/calls/shipments';
import type { TrackingQuery } from '../../../contract/calls/tracking';
import type { Language } from '../../../contract/label';
import { phrase } from '../../../i18n/server/phrase';
import { isBlank } from '../../../resources/define/fields/field-type';
import transaction from '../../../resources/transactions/transaction';
import { keyMaker } from '../../http/link-keys';
import { implement, type Route } from '../../http/route';
import type { Reader } from '../../records/core/reader';
import { readRow } from '../../records/read';
import type { Records } from '../../records/records';
import { saveAndShow } from '../../records/save';
import { InvalidRecords } from '../../refusal';
import { warningsOf } from './attention';
import { markAsCorrection } from './eta-changes';
import { housesOf } from './houses';
import { nextStatusesOf } from './next-statuses';
import { partiesOf, ROLES } from './parties';
import { revokeLink, shareUrlOf } from './private-link';
import { factsOf, trackingOf } from './tracking';
import { contactOf, whatsAppMessages, whatsAppText } from './whatsapp';

/** Returns the staff's routes for shipments, beyond those that every resource has. */
export function shipmentRoutes(records: Records): Route[] {
  return implement(shipmentCalls, {
    'GET transaction/detail': ({ query, language }) => shipmentDetailOf(records.reader, query, language),

    'GET transaction/whatsapp': ({ query }) => whatsAppMessages(records.reader, query),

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

/** With `lang`, it is in the words that a customer reads. Otherwise its labels are in the caller's `language`. */
async function shipmentDetailOf(
  reader: Reader,
  { id, lang }: { id: number } & Pick<TrackingQuery, 'lang'>,
  language: Language,
): Promise<ShipmentDetail> {
  const shipment = await readRow(reader, transaction, id);
  const parties = await partiesOf(reader, shipment);
  const facts = { ...(await factsOf(reader, shipment)), parties };
  const makeKey = await keyMaker(reader.db);
  const audience = lang
    ? { language: lang === 'auto' ? parties.language : lang }
    : { language, isStaff: true };
  return {
    ...trackingOf(reader, facts, audience),
    share_url: await shareUrlOf(reader, shipment),
    attention: await warningsOf(reader, shipment),
    consignee_language: parties.consignee.ownLanguage ?? null,
    whatsapp_text: whatsAppText(reader, makeKey, facts, parties.language),
    contacts: ROLES.map((role) => parties[role])
      .filter(({ phone }) => phone)
      .map((party) => ({ ...contactOf(party), text: whatsAppText(reader, makeKey, facts, party.language) })),
  };
}
