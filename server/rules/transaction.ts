import type { RowOf } from '../../resources/define/row';
import transaction from '../../resources/transactions/transaction';
import { addImportedStatuses } from '../shipments/imported-statuses';
import { statusHistory } from '../shipments/status-history';
import type { Rules } from './rules';

export default {
  resource: transaction,
  expand: async (reader, { id }) => ({ status_histories: await statusHistory(reader, id) }),
  importing: { follow: addImportedStatuses },
} satisfies Rules<RowOf<typeof transaction>>;
