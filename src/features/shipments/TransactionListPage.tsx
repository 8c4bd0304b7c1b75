import transaction from '../../../resources/transactions/transaction';
import { ListScreen } from '../../resource/list/ListScreen';
import { BulkActions } from './BulkActions';
import { EtaCell } from './EtaCell';
import { updatePath, viewPath } from './paths';
import { PrintListButton } from './PrintListButton';
import { PublishSwitch } from './PublishSwitch';

const CELLS = { is_publish: PublishSwitch, eta: EtaCell };

export function TransactionListPage() {
  return (
    <ListScreen
      resource={transaction}
      actions={<PrintListButton />}
      cells={CELLS}
      BulkActions={BulkActions}
      editPath={updatePath}
      viewPath={viewPath}
    />
  );
}
