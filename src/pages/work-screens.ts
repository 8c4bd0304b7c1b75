/** The screens of the daily work, which are loaded as one, so that going from one to the next waits for nothing. */
export { DetailScreen } from '../screens/detail/DetailScreen';
export { ListScreen } from '../screens/list/ListScreen';
export { WithForms } from '../screens/WithForms';

export { TransactionCreatePage } from './transactions/TransactionCreatePage';
export { TransactionListPage } from './transactions/TransactionListPage';
export { TransactionPage } from './transactions/TransactionPage';
export { UserAccess } from './users/UserAccess';
