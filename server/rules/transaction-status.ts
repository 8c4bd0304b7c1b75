import type { RowOf } from '../../resources/define/row';
import transactionStatus from '../../resources/transactions/transaction-status';
import { deliverToOwnAddress } from '../shipments/imported-statuses';
import { watchForNews } from '../shipments/news';
import { refreshProgress } from '../shipments/progress';
import type { Rules } from './rules';

export default {
  resource: transactionStatus,
  watchSave: (writer, edits) =>
    watchForNews(
      writer,
      edits.flatMap(({ values, instructions }) => (instructions?.notify ? values.transaction_id : [])),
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
  importing: { complete: deliverToOwnAddress },
} satisfies Rules<RowOf<typeof transactionStatus>>;
