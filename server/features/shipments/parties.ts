import { sql } from 'kysely';
import { customerLanguageOf, type CustomerLanguage } from '../../../contract/label';
import type { RowOf } from '../../../resources/define/row';
import consignee from '../../../resources/shipping/consignee';
import shipper from '../../../resources/shipping/shipper';
import type transaction from '../../../resources/transactions/transaction';
import type { Reader } from '../../records/core/reader';
import { queryByIds } from '../../records/fields/query-by-ids';
import { readRows } from '../../records/read';
import { Refusal } from '../../refusal';
import { readDefaultLanguage } from '../site/settings';
import { shipmentTables } from './tables';

/** Reads the shipper and the consignee of shipments, and decides in which language each is addressed. */

type Shipment = RowOf<typeof transaction>;

export const ROLES = ['consignee', 'shipper'] as const;
export type Role = (typeof ROLES)[number];
export const PARTY_RESOURCES = { consignee, shipper };

export interface Party extends Pick<
  RowOf<typeof shipper>,
  'id' | 'name' | 'phone' | 'notify_emails' | 'weekly_report' | 'link_version'
> {
  role: Role;
  /** Its own language, or else the company's default. */
  language: CustomerLanguage;
  ownLanguage?: CustomerLanguage;
}

export interface Parties extends Record<Role, Party> {
  /** Our customer, if the shipment says which one that is. */
  customer?: Party;
  /** The language for a reader who may be either of them. */
  language: CustomerLanguage;
}

export async function readParties(reader: Reader, role: Role, ids: readonly number[]): Promise<Party[]> {
  const fallback = await readDefaultLanguage(reader);
  return (await readRows(reader, PARTY_RESOURCES[role], [...new Set(ids)])).map((row) => {
    const ownLanguage = customerLanguageOf(row.language);
    return { ...row, role, ownLanguage, language: ownLanguage ?? fallback };
  });
}

/** Returns those of these items whose shipment's parties still exist, each with the parties. */
export async function withParties<Item extends { shipment: Shipment }>(
  reader: Reader,
  items: readonly Item[],
): Promise<(Item & { parties: Parties })[]> {
  async function byId(role: Role) {
    const ids = items.map(({ shipment }) => shipment[`${role}_id`]);
    return new Map((await readParties(reader, role, ids)).map((party) => [party.id, party]));
  }
  const [shippers, consignees] = [await byId('shipper'), await byId('consignee')];

  return items.flatMap((item) => {
    const { shipper_id, consignee_id } = item.shipment;
    const [from, to] = [shippers.get(shipper_id), consignees.get(consignee_id)];
    if (!from || !to) return [];
    const parties = { shipper: from, consignee: to };
    const role = customerRoleOf(item.shipment);
    const own = { shipper: from.ownLanguage, consignee: to.ownLanguage };
    const language = ownLanguageOf(item.shipment, own) ?? parties[role ?? 'consignee'].language;
    return { ...item, parties: { ...parties, customer: role && parties[role], language } };
  });
}

function customerRoleOf({ customer_role, direction }: Shipment): Role | undefined {
  if (!customer_role && !direction) return undefined;
  return (customer_role ? customer_role === 'consignee' : direction === 'import') ? 'consignee' : 'shipper';
}

/** Our customer's language decides. Where the shipment names no customer, the shipper's does, and then the consignee's. */
function ownLanguageOf(shipment: Shipment, own: Record<Role, CustomerLanguage | undefined>) {
  const role = customerRoleOf(shipment);
  return role ? own[role] : (own.shipper ?? own.consignee);
}

/** Returns the `language` of `partiesOf` without reading the parties, for the tracking page. */
export async function languageOfParties(reader: Reader, shipment: Shipment): Promise<CustomerLanguage> {
  const [row] = await queryByIds(reader, [languageOfParties, 'languages'], [shipment.id], (isInIds) =>
    shipmentTables(reader.db)
      .selectFrom('transaction as t')
      .innerJoin('shipper', 'shipper.id', 't.shipper_id')
      .innerJoin('consignee', 'consignee.id', 't.consignee_id')
      .select(['shipper.language as shipper', 'consignee.language as consignee'])
      .where(isInIds(sql.ref('t.id'))),
  );
  const own = { shipper: customerLanguageOf(row?.shipper), consignee: customerLanguageOf(row?.consignee) };
  return ownLanguageOf(shipment, own) ?? readDefaultLanguage(reader);
}

export async function partiesOf(reader: Reader, shipment: Shipment): Promise<Parties> {
  const [found] = await withParties(reader, [{ shipment }]);
  // A merge has moved the shipment to another party since it was read.
  if (!found) throw new Refusal(404, 'notFound');
  return found.parties;
}
