import type { RowOf } from '../../../resources/define/row';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { completeImportedStatuses } from './imported-statuses';
import { watchForNotifications } from './notifications';
import { refreshProgress } from './progress';
import type { Rules } from '../../records/core/rules';

/** Updates a shipment's progress, and notifies its customers, when its statuses change. */
export const statusRules = {
  resource: transactionStatus,
  watchSave: (writer, edits) =>
    watchForNotifications(
      writer,
      edits.map(({ values, instructions }) => ({
        id: values.transaction_id,
        status: values,
        notify: instructions?.notify,
      })),
    ),
  afterSave(writer, edits) {
    const shipmentIds = edits.map(({ values }) => values.transaction_id);
    return refreshProgress(writer, shipmentIds);
  },
  afterDelete(writer, rows) {
    const shipmentIds = rows.map((row) => row.transaction_id);
    return refreshProgress(writer, shipmentIds);
  },
  importing: { complete: completeImportedStatuses },
} satisfies Rules<RowOf<typeof transactionStatus>>;
