/** The screens of the daily work, which are loaded as one, so that going from one to the next waits for nothing. */
export { DetailScreen } from '../resource/detail/DetailScreen';
export { ListScreen } from '../resource/list/ListScreen';
export { WithForms } from '../resource/WithForms';

export { TransactionCreatePage } from '../features/shipments/TransactionCreatePage';
export { TransactionListPage } from '../features/shipments/TransactionListPage';
export { TransactionPage } from '../features/shipments/TransactionPage';
export { UserAccess } from '../features/access/UserAccess';
