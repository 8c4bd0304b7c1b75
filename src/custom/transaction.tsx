import { Navigate, useParams } from 'react-router-dom';
import { EtaCell } from '../features/shipments/EtaCell';
import { MineButton } from '../features/shipments/MineButton';
import { PAGES, viewPath } from '../features/shipments/paths';
import { PrintListButton } from '../features/shipments/PrintListButton';
import { PublishSwitch } from '../features/shipments/PublishSwitch';
import { TransactionCreatePage } from '../features/shipments/TransactionCreatePage';
import { TransactionPage } from '../features/shipments/TransactionPage';
import type { Custom } from '../resource/custom';

export { BulkActions as bulkActions } from '../features/shipments/BulkActions';
export { updatePath as editPath, viewPath as showPath } from '../features/shipments/paths';

export const listActions = [MineButton, PrintListButton];
export const cells = { is_publish: PublishSwitch, eta: EtaCell };

const ToDetail = () => <Navigate to={viewPath({ id: Number(useParams().id) })} replace />;

export const routes: Custom['routes'] = [
  { path: PAGES.create, action: 'create', element: <TransactionCreatePage /> },
  { path: `:id/${PAGES.update}`, action: 'update', element: <TransactionPage />, denied: <ToDetail /> },
  { path: `:id/${PAGES.detail}`, action: 'view', element: <TransactionPage readOnly /> },
];
