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
import { readFacts, trackingOf, type TrackingFacts } from './tracking';

/** Writes the messages that staff send to customers from their own WhatsApp. */

type Facts = TrackingFacts & { parties: Parties };

/** A message travels in a link, which has to stay short enough for any browser. */
const SHIPMENTS_PER_MESSAGE = 10;

export function whatsAppText(
  reader: Reader,
  makeKey: MakeKey,
  facts: Facts,
  language: CustomerLanguage,
): string {
  const lines = statusUpdateLines(trackingOf(reader, facts, { language }), reader.timeZone);
  const link = facts.shipment.is_publish ? [shareUrlIn(reader, makeKey, facts, language)] : [];
  return [...lines, ...link].join('\n');
}

export function contactOf({ name, phone }: Party) {
  return { name, phone, international: phone && internationalNumber(phone) };
}

/** Returns one message for each party that has a phone number, and for the customer of a shipment where neither has. */
export async function whatsAppMessages(reader: Reader, ids: readonly number[]): Promise<WhatsAppMessage[]> {
  const published = (await readRows(reader, transaction, ids)).filter(({ is_publish }) => is_publish);
  const byParty = new Map<Party, Facts[]>();
  for (const facts of await withParties(reader, await readFacts(reader, published))) {
    const reachable = ROLES.map((role) => facts.parties[role]).filter(({ phone }) => phone);
    for (const party of reachable.length > 0 ? reachable : [facts.parties.customer])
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
