import type { NextStatuses } from '../../../contract/calls/shipments';
import type { Values } from '../../../resources/define';
import { carriedValues } from '../../../resources/define/fields/reference';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { thisMinute } from './this-minute';

/** What the status form holds for one of its selects, once this is chosen there. */
export function choiceValues(
  name: 'shippment_status_id' | 'consignee_address_id',
  chosen: Values | null,
): Values {
  return { ...carriedValues(name, transactionStatus.fields[name], chosen), [name]: chosen?.id ?? null };
}

/** What a new status starts with. The address waits unseen until a delivery is chosen. */
export function newStatus(timeZone: string, address: NextStatuses['address'] = null): Values {
  return {
    date: thisMinute(timeZone),
    ...choiceValues('shippment_status_id', null),
    ...choiceValues('consignee_address_id', address),
  };
}
