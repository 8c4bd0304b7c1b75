import { sql } from 'kysely';
import type { Role } from '../shipments/parties';
import type { Shipment } from '../shipments/private-link';

/**
 * Decides whose a shipment's PO numbers are: those of the party that it names as our customer, or else of an import's
 * consignee. Otherwise both see them, since an exporter's POs are written by its buyer.
 */

export function poNumbersOf({ references, customer_role, direction }: Shipment, role: Role): string[] {
  const owner = customer_role ?? (direction === 'import' ? 'consignee' : role);
  return owner === role ? references.flatMap(({ kind, number }) => (kind === 'po' ? number : [])) : [];
}

/** The same rule as a condition on the shipment `r`. */
export function ownsPoNumbers(role: Role) {
  return sql<boolean>`coalesce(r.customer_role, case when r.direction = 'import' then 'consignee' end, ${sql.lit(role)}) = ${sql.lit(role)}`;
}
