import { isObject } from '../../../contract/envelope';
import type { Values } from '../../../resources/define';
import { shownKey } from '../../../resources/define/fields';
import transaction from '../../../resources/transactions/transaction';

/** What the next shipment of the same customer has in common with this one. Numbers and dates are its own. */
const OF_CUSTOMER = [
  'shipper_id',
  'consignee_id',
  'consignee_address_id',
  'shippment_method_id',
  'cargo_type_id',
  'origin_port_id',
  'destination_port_id',
  'carrier',
  'notify_emails',
  'direction',
  'customer_role',
  'goods',
  'package_unit',
] as const;

/** What the houses of one master have in common. The parties and the cargo are each one's own. */
const OF_MASTER = [
  'master_bl',
  'direction',
  'shippment_method_id',
  'origin_port_id',
  'destination_port_id',
  'carrier',
  'vessel',
  'voyage',
  'etd',
  'eta',
  'last_free_day',
  'containers',
] as const;

/** The state of a navigation to the create page that starts it from a shipment. */
export function copyState(shipment: Values, kind: 'copy' | 'house' = 'copy'): { copy: Values } {
  const names = kind === 'house' ? OF_MASTER : OF_CUSTOMER;
  const keys = names.flatMap((name) => [name, shownKey(name, transaction.fields[name])]);
  return { copy: Object.fromEntries(keys.map((key) => [key, shipment[key]])) };
}

export function copyIn(state: unknown): Values | undefined {
  return isObject(state) && isObject(state.copy) ? state.copy : undefined;
}
