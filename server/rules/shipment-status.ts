import shipmentStatus from '../../resources/shipping/shipment-status';
import { refreshProgressByStatus } from '../shipments/progress';
import type { Rules } from './rules';

export default {
  resource: shipmentStatus,
  afterSave: (writer, edits) =>
    refreshProgressByStatus(
      writer,
      edits.flatMap(({ before, changed }) => (before && changed.has('stage') ? Number(before.id) : [])),
    ),
} satisfies Rules;
