import { isObject } from '../../../contract/envelope';
import type { Values } from '../../../resources/define';
import { shownKey } from '../../../resources/define/fields';
import transaction from '../../../resources/transactions/transaction';

/** What the next shipment of the same customer has in common with this one. Numbers and dates are its own. */
const COPIED = [
  'shipper_id',
  'consignee_id',
  'consignee_address_id',
  'shippment_method_id',
  'cargo_type_id',
  'origin_port_id',
  'destination_port_id',
  'carrier',
  'notify_emails',
] as const;

/** The state of a navigation to the create page that starts it from a shipment. */
export function copyState(shipment: Values): { copy: Values } {
  const keys = COPIED.flatMap((name) => [name, shownKey(name, transaction.fields[name])]);
  return { copy: Object.fromEntries(keys.map((key) => [key, shipment[key]])) };
}

export function copyIn(state: unknown): Values | undefined {
  return isObject(state) && isObject(state.copy) ? state.copy : undefined;
}
