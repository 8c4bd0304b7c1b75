import port from '../../resources/shipping/port';
import { refreshProgressBy } from '../features/shipments/progress';
import { fromUnLocode } from '../features/spreadsheets/import/un-locode';
import type { Rules } from './rules';

export default {
  resource: port,
  afterSave: (writer, edits) =>
    refreshProgressBy(
      writer,
      'port_id',
      edits.flatMap(({ before, changed }) => (before && changed.has('time_zone') ? Number(before.id) : [])),
    ),
  importing: { adapt: fromUnLocode },
} satisfies Rules;
