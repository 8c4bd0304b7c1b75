import type { ReactElement } from 'react';
import { CanAccess } from 'react-admin';
import { Navigate } from 'react-router-dom';
import { PATHS } from '../contract/paths';
import role from '../resources/access/role';
import user from '../resources/access/user';
import { DASHBOARD, HISTORY } from '../resources/define/screens';
import type { Action } from '../resources/define/definition';
import { detailRoute } from '../resources/define/resource';
import transaction from '../resources/transactions/transaction';
import { catalogue } from './catalogue';
import { AccountPage } from './pages/account/AccountPage';
import { DashboardPage } from './pages/dashboard/DashboardPage';
import { FirstScreen } from './pages/FirstScreen';
import { HistoryPage } from './pages/history/HistoryPage';
import { UserAccess } from './pages/users/UserAccess';
import { RolePermissionPage } from './pages/role-permissions/RolePermissionPage';
import { CREATE_ROUTE, updateRoute } from './pages/transactions/paths';
import { TransactionCreatePage } from './pages/transactions/TransactionCreatePage';
import { TransactionListPage } from './pages/transactions/TransactionListPage';
import { TransactionPage } from './pages/transactions/TransactionPage';
import { DetailScreen } from './screens/detail/DetailScreen';
import { ListScreen } from './screens/list/ListScreen';

interface AdminRoute {
  /** Under `/admin`. */
  path: string;
  element: ReactElement;
}

function guarded(
  path: string | undefined,
  action: Action,
  resource: { name: string },
  page: ReactElement,
): AdminRoute {
  const denied = <Navigate to={PATHS.forbidden} replace />;
  return {
    path: path ?? '',
    // The key keeps one resource's list from inheriting the state of another's.
    element: (
      <CanAccess key={path} resource={resource.name} action={action} accessDenied={denied} error={denied}>
        {page}
      </CanAccess>
    ),
  };
}

const handWritten: AdminRoute[] = [
  { path: '', element: <FirstScreen /> },
  { path: 'account', element: <AccountPage /> },
  guarded(DASHBOARD.name, 'view', DASHBOARD, <DashboardPage />),
  guarded(HISTORY.name, 'view', HISTORY, <HistoryPage />),
  guarded(user.route, 'view', user, <ListScreen resource={user} BelowForm={UserAccess} />),
  guarded(`${role.route}/:id/permission`, 'update', role, <RolePermissionPage />),
  guarded(transaction.route, 'view', transaction, <TransactionListPage />),
  guarded(CREATE_ROUTE, 'create', transaction, <TransactionCreatePage />),
  guarded(updateRoute(':id'), 'update', transaction, <TransactionPage />),
  guarded(detailRoute(transaction, ':id'), 'view', transaction, <TransactionPage readOnly />),
];

const generated = catalogue.all.flatMap((resource) => [
  ...(resource.route ? [guarded(resource.route, 'view', resource, <ListScreen resource={resource} />)] : []),
  ...(resource.detail
    ? [guarded(detailRoute(resource, ':id'), 'view', resource, <DetailScreen resource={resource} />)]
    : []),
]);

/** A hand-written page takes the place of the generated one at its path. */
export const ADMIN_ROUTES = [
  ...handWritten,
  ...generated.filter(({ path }) => !handWritten.some((route) => route.path === path)),
];
