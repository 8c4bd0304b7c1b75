import type { NextStatuses } from '../../../contract/calls/shipments';
import { expectedAfter } from '../../../contract/expected-status';
import { dayIn } from '../../../contract/instant';
import type { RowOf } from '../../../resources/define/row';
import consigneeAddress from '../../../resources/shipping/consignee-address';
import shipmentStatus from '../../../resources/shipping/shipment-status';
import transactionStatus from '../../../resources/transactions/transaction-status';
import type { Reader } from '../../records/core/reader';
import { listIds } from '../../records/list';
import { pickFields, readRow, readRows } from '../../records/read';
import type { Shipment } from './private-link';
import { statusesOf, type Status } from './status-history';

type StatusType = RowOf<typeof shipmentStatus>;

/** How many are offered besides the delivery. */
const MOST_OFFERED = 3;

/** Returns what Add status offers for a shipment. Nothing enforces it: any status may follow any other. */
export async function nextStatusesOf(reader: Reader, shipment: Shipment): Promise<NextStatuses> {
  const sort = [{ column: 'order' }];
  const ids = await listIds(reader, shipmentStatus, { sort, limit: Number.MAX_SAFE_INTEGER });
  const history = await statusesOf(reader, shipment.id);
  const happened = history.filter(({ date }) => Date.parse(date) <= expectedAfter(Date.now()));
  const isEtdReached = shipment.etd <= dayIn(new Date(), reader.timeZone);

  const types = await readRows(reader, shipmentStatus, ids);
  const likely = shipment.closed_on ? [] : likelyTypes(types, happened, isEtdReached);
  const { carry } = transactionStatus.fields.shippment_status_id;
  return {
    statuses: likely.map((type) => ({
      ...pickFields(shipmentStatus, type, carry),
      id: type.id,
      name: type.name,
    })),
    address: await deliveryAddress(reader, shipment, history),
  };
}

/** `types` are in the company's order, and `happened` is newest first. */
function likelyTypes(types: StatusType[], happened: Status[], isEtdReached: boolean): StatusType[] {
  // A hold says nothing about how far a shipment has come.
  const last = happened.find(({ shippment_status_stage }) => shippment_status_stage !== 'held');
  const ahead = types
    .slice(types.findIndex(({ id }) => id === last?.shippment_status_id) + 1)
    .filter(isRoutine);

  const departure = isEtdReached ? ahead.filter(({ milestone }) => milestone === 'departed').slice(0, 1) : [];
  const first = [...new Set([...departure, ...ahead])].slice(0, MOST_OFFERED);
  return [...new Set([...first, ...ahead.filter(isDelivery).slice(0, 1)])];
}

const isDelivery = ({ stage, is_delivery, milestone }: StatusType) =>
  stage === 'closed' && (is_delivery === 1 || milestone === 'delivered');

const isRoutine = ({ status, is_exception, stage, milestone }: StatusType) =>
  status === 1 && !is_exception && stage !== 'held' && milestone !== 'cancelled';

/**
 * The address that the truck last went to, or else the shipment's own. One of another consignee is in doubt, since it may
 * be that of the shipment's former consignee, and so is one that is no longer active.
 */
async function deliveryAddress(reader: Reader, shipment: Shipment, history: Status[]) {
  const last = history.find(({ consignee_address_id }) => consignee_address_id)?.consignee_address_id;
  const { id, address, consignee_id, status } = await readRow(
    reader,
    consigneeAddress,
    last ?? shipment.consignee_address_id,
  );
  return status === 1 && consignee_id === shipment.consignee_id ? { id, name: address, consignee_id } : null;
}
