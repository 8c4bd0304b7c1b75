import { sql } from 'kysely';
import { customerTexts } from '../../../i18n/customer-page';
import { phrase } from '../../../i18n/server/phrase';
import { updateRows } from '../../db/update-rows';
import { idInKey, isSameKey, keyMaker, newLinkVersion } from '../../http/link-keys';
import type { Reader, Writer } from '../../records/core/reader';
import { recordEvent } from '../../records/history';
import { Refusal } from '../../refusal';
import type { MergeNotes, PlannedMerge } from '../merge/merge-records';
import { readParties, ROLES, type Party, type Role } from '../shipments/parties';
import { customerUrlOf } from '../shipments/private-link';
import { shipmentTables } from '../shipments/tables';
import { contactOf } from '../shipments/whatsapp';
import { readCompanyName } from '../site/settings';

/** Makes, checks and ends the link to a customer's page. A customer without a `link_version` has no link. */

export async function customerWithKey(reader: Reader, key: string): Promise<Party | undefined> {
  const makeKey = await keyMaker(reader.db);
  for (const role of ROLES) {
    const [party] = await readParties(reader, role, [idInKey(key) ?? 0]);
    if (party && party.link_version !== null && isSameKey(key, makeKey(role, party))) return party;
  }
  return undefined;
}

/** Like all derived data, this leaves `version` alone, so it never conflicts with the customer's open form. */
export async function setLinkVersion(
  writer: Writer,
  { role, id }: Party,
  link_version: number | null,
): Promise<void> {
  await updateRows(writer, role, [{ id, link_version }]);
  // No import changes a customer's link, so undoing one cannot bring a revoked link back.
  await recordEvent(writer, 'update', role, id, { link_version: {} }, { blocksUndo: false });
}

/** Returns a customer's link, and what staff need to send it. It makes one if there is none, or if the old one is to be revoked. */
export async function linkOf(writer: Writer, role: Role, id: number, { revokes = false } = {}) {
  const [party] = await readParties(writer, role, [id]);
  if (!party) throw new Refusal(404, 'notFound');
  const link_version = (revokes ? null : party.link_version) ?? newLinkVersion();
  if (link_version !== party.link_version) await setLinkVersion(writer, party, link_version);
  const url = String(customerUrlOf(writer, await keyMaker(writer.db), { ...party, link_version }));
  const invitation = customerTexts(party.language).invitation(party.name, await readCompanyName(writer));
  return { url, whatsapp_text: `${invitation}\n${url}`, international: contactOf(party).international };
}

/** The kept customer's link would show the duplicates' shipments, so it ends unless staff say that it may. */
export async function endLinkBeforeMerge(
  writer: Writer,
  role: Role,
  { keep, ids, keepsLink }: PlannedMerge,
): Promise<MergeNotes> {
  const linked = (await readParties(writer, role, [keep, ...ids])).filter(
    ({ link_version }) => link_version !== null,
  );
  const warnings = linked.flatMap(({ id, name }) =>
    id === keep ? [] : phrase('customerLinkEnds', { name }),
  );

  const kept = linked.find(({ id }) => id === keep);
  const moving = await shipmentTables(writer.db)
    .selectFrom('transaction')
    .select('id')
    .where(writer.dialect.inList(sql.ref(`${role}_id`), ids))
    .limit(1)
    .executeTakeFirst();
  if (!kept || !moving) return { warnings };

  if (!keepsLink) await setLinkVersion(writer, kept, null);
  const outcome = phrase(keepsLink ? 'customerLinkWidens' : 'customerLinkWouldWiden', { name: kept.name });
  return { warnings: [outcome, ...warnings], canKeepLink: true };
}
