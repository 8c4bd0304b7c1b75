import { adminPath } from '../../../contract/paths';
import { detailRoute } from '../../../resources/define/resource';
import transaction from '../../../resources/transactions/transaction';

export const CREATE_ROUTE = `${transaction.route}/transaction-create`;
export const updateRoute = (id: number | string) => `${transaction.route}/${id}/transaction-update`;

export const LIST_PATH = adminPath(transaction.route);
export const updatePath = ({ id }: { id: number }) => adminPath(updateRoute(id));
export const viewPath = ({ id }: { id: number }) => adminPath(detailRoute(transaction, id));
