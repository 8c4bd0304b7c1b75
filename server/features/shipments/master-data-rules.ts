import port from '../../../resources/shipping/port';
import shipmentStatus from '../../../resources/shipping/shipment-status';
import type { Edit } from '../../records/core/edit';
import type { Rules } from '../../records/core/rules';
import { refreshProgressBy } from './progress';

/** Where a shipment stands depends on its statuses' stages and its ports' time zones, so a change of either updates it. */
export const masterDataRules: Rules[] = [
  {
    resource: shipmentStatus,
    afterSave: (writer, edits) =>
      refreshProgressBy(writer, 'shippment_status_id', idsWithNew('stage', edits)),
  },
  {
    resource: port,
    afterSave: (writer, edits) => refreshProgressBy(writer, 'port_id', idsWithNew('time_zone', edits)),
  },
];

function idsWithNew(field: string, edits: readonly Edit[]): number[] {
  return edits.flatMap(({ before, changed }) => (before && changed.has(field) ? Number(before.id) : []));
}
