import port from '../../../resources/shipping/port';
import shipmentStatus from '../../../resources/shipping/shipment-status';
import type { Edit } from '../../records/core/edit';
import type { Rules } from '../../records/core/rules';
import { refreshProgressBy } from './progress';

/**
 * A shipment's progress depends on its statuses' stages and its ports' time zones, so a change to either updates it.
 */
export const masterDataRules: Rules[] = [
  {
    resource: shipmentStatus,
    afterSave: (writer, edits) =>
      refreshProgressBy(writer, 'shippment_status_id', idsWithChanged('stage', edits)),
  },
  {
    resource: port,
    afterSave: (writer, edits) => refreshProgressBy(writer, 'port_id', idsWithChanged('time_zone', edits)),
  },
];

function idsWithChanged(field: string, edits: readonly Edit[]): number[] {
  return edits.flatMap(({ before, changed }) => (before && changed.has(field) ? Number(before.id) : []));
}
