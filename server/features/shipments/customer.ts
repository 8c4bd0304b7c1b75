import { sql } from 'kysely';
import { fold } from '../../../contract/folding';
import type { Sql } from '../../db/database';
import type { Reader } from '../../records/core/reader';

/** Which party of the shipment `r` is our customer: the one that it names, or else an import's consignee, or else the shipper. */
export const CUSTOMER_ROLE = sql<'shipper' | 'consignee'>`coalesce(
  r.customer_role, case when r.direction = 'import' then 'consignee' else 'shipper' end)`;

/** The list's `customer` filter. It goes by name, since one company can be both a shipper and a consignee. */
export async function customerCondition(_reader: Reader, name: string): Promise<Sql<boolean>> {
  const asParty = (role: string) => sql`(
    ${sql.id('r', `${role}_id`)} = (select id from ${sql.id(role)} where name__folded = ${fold(name)})
    and ${CUSTOMER_ROLE} = ${sql.lit(role)})`;
  return sql`(${asParty('shipper')} or ${asParty('consignee')})`;
}
