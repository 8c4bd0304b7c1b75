import type { CustomerLanguage } from '../../../contract/label';
import { customerPath, privateTrackingPath } from '../../../contract/paths';
import { phrase } from '../../../i18n/server/phrase';
import type { RowOf } from '../../../resources/define/row';
import transaction from '../../../resources/transactions/transaction';
import { authorise } from '../../records/core/actor';
import { idInKey, isSameKey, keyMaker, newLinkVersion, type MakeKey } from '../../http/link-keys';
import { updateRows } from '../../db/update-rows';
import { recordEvent } from '../../records/history';
import type { Edit } from '../../records/core/edit';
import { readRow, readRows } from '../../records/read';
import type { Reader, Writer } from '../../records/core/reader';
import type { Group } from '../spreadsheets/import/group';
import { partiesOf, ROLES, type Parties, type Party } from './parties';

/** Makes, checks and revokes the private link by which a customer tracks a shipment. */

export type Shipment = RowOf<typeof transaction>;

const PARTIES = ['shipper_id', 'consignee_id'];

/**
 * The key of a shipment's own link, or of the one that a party's page gives to it. The second depends on the party and
 * its link as well, so it ends with either link, and when the shipment moves to another party.
 */
export function shipmentKey(makeKey: MakeKey, shipment: Shipment, givenBy?: Party): string {
  const purpose = givenBy ? `shipment of ${givenBy.role} ${givenBy.id} ${givenBy.link_version}` : 'shipment';
  return makeKey(purpose, shipment);
}

/** A published shipment's private link for a reader of one language, which need not be the one that it opens in by itself. */
export function shareUrlIn(
  { site }: Reader,
  makeKey: MakeKey,
  { shipment, parties }: { shipment: Shipment; parties: Parties },
  language: CustomerLanguage,
): string {
  const isPlain = language === 'en' && parties.language === 'en';
  return site.origin + privateTrackingPath(shipmentKey(makeKey, shipment), isPlain ? undefined : language);
}

/** Returns the link to a party's own page, or undefined while it has none. */
export function customerUrlOf({ site }: Reader, makeKey: MakeKey, party: Party): string | undefined {
  return party.link_version === null ? undefined : site.origin + customerPath(makeKey(party.role, party));
}

/** Returns a shipment's private link, or null while the shipment is not published. */
export async function shareUrlOf(reader: Reader, shipment: Shipment): Promise<string | null> {
  if (!shipment.is_publish) return null;
  return reader.site.origin + privateTrackingPath(shipmentKey(await keyMaker(reader.db), shipment));
}

/** Returns the published shipment whose link has this key, and the party whose page gave that link, if one did. */
export async function shipmentWithKey(
  reader: Reader,
  key: string,
): Promise<{ shipment: Shipment; givenBy?: Party } | undefined> {
  const [shipment] = await readRows(reader, transaction, [idInKey(key) ?? 0]);
  if (!shipment?.is_publish) return undefined;
  const makeKey = await keyMaker(reader.db);
  if (isSameKey(key, shipmentKey(makeKey, shipment))) return { shipment };

  const parties = await partiesOf(reader, shipment);
  const givenBy = ROLES.map((role) => parties[role]).find(
    (party) => party.link_version !== null && isSameKey(key, shipmentKey(makeKey, shipment, party)),
  );
  return givenBy && { shipment, givenBy };
}

/** A new shipment gets a new link. So does one with a new shipper or consignee, to lock out the former one. */
export function renewLinkForNewParty(
  { source }: Writer,
  { before, values, changed, instructions }: Edit<Shipment>,
): void {
  const hasNewParty = PARTIES.some((name) => changed.has(name));
  // A shipment that is restored, or whose import is undone, gets back the link that it had.
  if (source === 'restore' || (before && (!hasNewParty || instructions?.keep_link))) return;
  values.link_version = newLinkVersion();
  changed.add('link_version');
}

/** An import cannot set `keep_link`, so it warns where `renewLinkForNewParty` will revoke a link that may be in use. */
export async function warnOfEndedLinks(_writer: Writer, groups: readonly Group[]): Promise<void> {
  for (const group of groups.filter(({ stored }) => stored?.was_published)) {
    const party = PARTIES.find((name) => name in group.input);
    if (party) group.warn(party, phrase('linkEnds'));
  }
}

/** Revokes a shipment's private link, and returns the new one. */
export async function revokeLink(writer: Writer, id: number): Promise<string | null> {
  authorise(writer.actor, transaction, 'update');
  const shipment = await readRow(writer, transaction, id);
  const link_version = newLinkVersion();
  await updateRows(writer, transaction.table, [{ id, link_version }]);
  await recordEvent(writer, 'update', transaction.table, id, { link_version: {} });
  return shareUrlOf(writer, { ...shipment, link_version });
}
