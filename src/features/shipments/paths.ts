import { adminPath } from '../../../contract/paths';
import transaction from '../../../resources/transactions/transaction';

export const PAGES = {
  create: 'transaction-create',
  update: 'transaction-update',
  detail: 'transaction-detail',
};

export const LIST_PATH = adminPath(transaction.route);
export const CREATE_PATH = `${LIST_PATH}/${PAGES.create}`;
export const updatePath = ({ id }: { id: number }) => `${LIST_PATH}/${id}/${PAGES.update}`;
export const viewPath = ({ id }: { id: number }) => `${LIST_PATH}/${id}/${PAGES.detail}`;
