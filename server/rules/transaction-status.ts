import type { RowOf } from '../../resources/define/row';
import transactionStatus from '../../resources/transactions/transaction-status';
import { deliverToOwnAddress } from '../shipments/imported-statuses';
import { refreshCurrentStatus } from '../shipments/status-history';
import type { Rules } from './rules';

export default {
  resource: transactionStatus,
  afterSave: (writer, edits) =>
    refreshCurrentStatus(
      writer,
      edits.map(({ values }) => values.transaction_id),
    ),
  afterDelete: (writer, rows) =>
    refreshCurrentStatus(
      writer,
      rows.map((row) => row.transaction_id),
    ),
  importing: { complete: deliverToOwnAddress },
} satisfies Rules<RowOf<typeof transactionStatus>>;
