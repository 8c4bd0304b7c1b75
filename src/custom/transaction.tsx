import { Navigate, useParams } from 'react-router-dom';
import { EtaCell } from '../features/shipments/EtaCell';
import { PAGES, viewPath } from '../features/shipments/paths';
import { PublishSwitch } from '../features/shipments/PublishSwitch';
import { TransactionCreatePage } from '../features/shipments/TransactionCreatePage';
import type { Custom } from '../resource/custom';
import { PageSkeleton, useModule } from '../ui';

export { AddStatusRowButton as rowActions } from '../features/shipments/AddStatusButton';
export { BulkActions as bulkActions } from '../features/shipments/BulkActions';
export { updatePath as editPath, viewPath as showPath } from '../features/shipments/paths';
export { PrintListButton as listActions } from '../features/shipments/PrintListButton';

export const cells = { is_publish: PublishSwitch, eta: EtaCell };

/** A shipment's page has many cards, which the list does not wait for. */
const loadPage = () => import('../features/shipments/TransactionPage');

function ShipmentPage({ readOnly }: { readOnly?: boolean }) {
  const page = useModule(loadPage, 'page');
  return page ? <page.TransactionPage readOnly={readOnly} /> : <PageSkeleton />;
}

const ToDetail = () => <Navigate to={viewPath({ id: Number(useParams().id) })} replace />;

export const routes: Custom['routes'] = [
  { path: PAGES.create, action: 'create', element: <TransactionCreatePage /> },
  { path: `:id/${PAGES.update}`, action: 'update', element: <ShipmentPage />, denied: <ToDetail /> },
  { path: `:id/${PAGES.detail}`, action: 'view', element: <ShipmentPage readOnly /> },
];
