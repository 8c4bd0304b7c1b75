import { sql } from 'kysely';
import port from '../../../resources/shipping/port';
import shipmentStatus from '../../../resources/shipping/shipment-status';
import type { Edit } from '../../records/core/edit';
import type { Rules } from '../../records/core/rules';
import { refreshProgressBy } from './progress';
import { refreshTeuWhere } from './teu';

/** A shipment's derived columns depend on its statuses' kinds and its ports' time zones, so a change to those updates them. */
export const masterDataRules: Rules[] = [
  {
    resource: shipmentStatus,
    async afterSave(writer, edits) {
      await refreshProgressBy(writer, 'shippment_status_id', idsWithChanged(['stage', 'keeps_hold'], edits));
      // A cancelled house has no share in its master's boxes.
      for (const id of idsWithChanged(['milestone'], edits))
        await refreshTeuWhere(writer, sql`current_status_id = ${id} and master_bl is not null`);
    },
  },
  {
    resource: port,
    afterSave: (writer, edits) => refreshProgressBy(writer, 'port_id', idsWithChanged(['time_zone'], edits)),
  },
];

function idsWithChanged(fields: readonly string[], edits: readonly Edit[]): number[] {
  return edits.flatMap(({ before, changed }) =>
    before && fields.some((name) => changed.has(name)) ? Number(before.id) : [],
  );
}
