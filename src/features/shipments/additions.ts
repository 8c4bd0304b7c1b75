import { emptyValue, isSame, type Field } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import transaction from '../../../resources/transactions/transaction';

/** The optional fields that a shipment has filled in. */
export function additionsOf(shipment: Values = {}): [string, Field][] {
  return Object.entries<Field>(transaction.fields).filter(
    ([name, field]) => field.section && name in shipment && !isSame(field, shipment[name], emptyValue(field)),
  );
}
