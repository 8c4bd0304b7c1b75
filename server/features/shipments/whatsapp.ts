import type { WhatsAppMessage } from '../../../contract/calls/shipments';
import type { CustomerLanguage } from '../../../contract/label';
import { statusUpdateLines } from '../../../i18n/shipment-update';
import transaction from '../../../resources/transactions/transaction';
import { inBatches } from '../../event-loop';
import { keyMaker, type MakeKey } from '../../http/link-keys';
import type { Reader } from '../../records/core/reader';
import { internationalNumber } from '../../records/fields/phone-numbers';
import { readRows } from '../../records/read';
import { ROLES, withParties, type Parties, type Party } from './parties';
import { shareUrlIn } from './private-link';
import { readFacts, trackingOf, type FactsWithParties } from './tracking';

/** Writes the messages that staff send to customers from their own WhatsApp. */

/** A message travels in a link, which has to stay short enough for any browser. */
const SHIPMENTS_PER_MESSAGE = 10;

export function whatsAppText(
  reader: Reader,
  makeKey: MakeKey,
  facts: FactsWithParties,
  language: CustomerLanguage,
): string {
  const lines = statusUpdateLines(trackingOf(reader, facts, { language }), reader.timeZone);
  const link = facts.shipment.is_publish ? [shareUrlIn(reader, makeKey, facts, language)] : [];
  return [...lines, ...link].join('\n');
}

export function contactOf({ role, name, phone }: Party) {
  return { role, name, phone, international: phone && internationalNumber(phone) };
}

/** Our customer, and the other party if it has a phone number of its own. Where that leaves nobody, it is the shipper. */
function recipientsOf(parties: Parties): Party[] {
  const recipients = parties.customer ? [parties.customer] : [];
  for (const party of ROLES.map((role) => parties[role])) {
    const { international } = contactOf(party);
    if (international && !recipients.some((other) => contactOf(other).international === international))
      recipients.push(party);
  }
  return recipients.length > 0 ? recipients : [parties.shipper];
}

/** Returns the messages about some shipments. With `en_route`, it leaves out those for which an ETA is no news. */
export async function whatsAppMessages(
  reader: Reader,
  { ids, en_route }: { ids: readonly number[]; en_route: boolean },
): Promise<WhatsAppMessage[]> {
  const shipments = (await readRows(reader, transaction, ids)).filter(
    ({ is_publish, arrived_on, closed_on }) => is_publish && !(en_route && (arrived_on ?? closed_on)),
  );
  const byParty = new Map<Party, FactsWithParties[]>();
  for (const facts of await withParties(reader, await readFacts(reader, shipments))) {
    for (const party of recipientsOf(facts.parties))
      byParty.set(party, [...(byParty.get(party) ?? []), facts]);
  }

  const makeKey = await keyMaker(reader.db);
  const messages: WhatsAppMessage[] = [];
  for (const [party, all] of byParty) {
    for await (const some of inBatches(all, SHIPMENTS_PER_MESSAGE)) {
      const text = some.map((facts) => whatsAppText(reader, makeKey, facts, party.language)).join('\n\n');
      messages.push({ ...contactOf(party), ids: some.map(({ shipment }) => shipment.id), text });
    }
  }
  return messages.sort((a, b) => Number(!a.phone) - Number(!b.phone));
}
