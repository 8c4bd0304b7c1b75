import transaction from '../../../resources/transactions/transaction';
import { ListScreen } from '../../screens/list/ListScreen';
import { updatePath, viewPath } from './paths';
import { PrintListButton } from './PrintListButton';
import { PublishSwitch } from './PublishSwitch';

const CELLS = { is_publish: PublishSwitch };

export function TransactionListPage() {
  return (
    <ListScreen
      resource={transaction}
      actions={<PrintListButton />}
      cells={CELLS}
      editPath={updatePath}
      viewPath={viewPath}
    />
  );
}
