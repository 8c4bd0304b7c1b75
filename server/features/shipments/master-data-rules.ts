import shipmentStatus from '../../../resources/shipping/shipment-status';
import { refreshProgressBy } from './progress';
import type { Rules } from '../../rules/rules';

export default {
  resource: shipmentStatus,
  afterSave: (writer, edits) =>
    refreshProgressBy(
      writer,
      'shippment_status_id',
      edits.flatMap(({ before, changed }) => (before && changed.has('stage') ? Number(before.id) : [])),
    ),
} satisfies Rules;
