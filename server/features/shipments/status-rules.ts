import type { RowOf } from '../../../resources/define/row';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { completeImportedStatuses } from './imported-statuses';
import { watchForNotifications } from './notifications';
import { refreshProgress } from './progress';
import type { Rules } from '../../records/core/rules';

export const statusRules = {
  resource: transactionStatus,
  watchSave: (writer, edits) =>
    watchForNotifications(
      writer,
      edits.map(({ values, instructions }) => ({ id: values.transaction_id, notify: instructions?.notify })),
    ),
  afterSave: (writer, edits) =>
    refreshProgress(
      writer,
      edits.map(({ values }) => values.transaction_id),
    ),
  afterDelete: (writer, rows) =>
    refreshProgress(
      writer,
      rows.map((row) => row.transaction_id),
    ),
  importing: { complete: completeImportedStatuses },
} satisfies Rules<RowOf<typeof transactionStatus>>;
