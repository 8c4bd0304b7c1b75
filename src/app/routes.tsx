import type { ReactElement } from 'react';
import { CanAccess } from 'react-admin';
import { Navigate } from 'react-router-dom';
import { PATHS } from '../../contract/paths';
import role from '../../resources/access/role';
import user from '../../resources/access/user';
import type { Action } from '../../resources/define/definition';
import { detailRoute } from '../../resources/define/resource';
import { DASHBOARD, HISTORY } from '../../resources/define/screens';
import transaction from '../../resources/transactions/transaction';
import { catalogue } from '../providers/catalogue';
import { lazyRoute } from './lazy-route';
import { FirstScreen } from './FirstScreen';
import { CREATE_ROUTE, updateRoute } from '../features/shipments/paths';
import type * as WorkScreens from './work-screens';

interface AdminRoute {
  /** Under `/admin`. */
  path: string;
  element: ReactElement;
}

const workScreens = lazyRoute(() => import('./work-screens'));
const work = (draw: (screens: typeof WorkScreens) => ReactElement) =>
  workScreens((screens) => <screens.WithForms>{draw(screens)}</screens.WithForms>);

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
  {
    path: 'account',
    element: lazyRoute(() => import('../features/account/AccountPage'))(({ AccountPage }) => <AccountPage />),
  },
  guarded(
    DASHBOARD.name,
    'view',
    DASHBOARD,
    lazyRoute(() => import('../features/dashboard/DashboardPage'))(({ DashboardPage }) => <DashboardPage />),
  ),
  guarded(
    `${role.route}/:id/permission`,
    'update',
    role,
    lazyRoute(() => import('../features/access/RolePermissionPage'))(({ RolePermissionPage }) => (
      <RolePermissionPage />
    )),
  ),
  guarded(
    HISTORY.name,
    'view',
    HISTORY,
    lazyRoute(() => import('../resource/history/HistoryPage'))(({ HistoryPage }) => <HistoryPage />),
  ),
  guarded(
    user.route,
    'view',
    user,
    work(({ ListScreen, UserAccess }) => <ListScreen resource={user} BelowForm={UserAccess} />),
  ),
  guarded(
    transaction.route,
    'view',
    transaction,
    work(({ TransactionListPage }) => <TransactionListPage />),
  ),
  guarded(
    CREATE_ROUTE,
    'create',
    transaction,
    work(({ TransactionCreatePage }) => <TransactionCreatePage />),
  ),
  guarded(
    updateRoute(':id'),
    'update',
    transaction,
    work(({ TransactionPage }) => <TransactionPage />),
  ),
  guarded(
    detailRoute(transaction, ':id'),
    'view',
    transaction,
    work(({ TransactionPage }) => <TransactionPage readOnly />),
  ),
];

const generated = catalogue.all.flatMap((resource) => [
  ...(resource.route
    ? [
        guarded(
          resource.route,
          'view',
          resource,
          work(({ ListScreen }) => <ListScreen resource={resource} />),
        ),
      ]
    : []),
  ...(resource.detail
    ? [
        guarded(
          detailRoute(resource, ':id'),
          'view',
          resource,
          work(({ DetailScreen }) => <DetailScreen resource={resource} />),
        ),
      ]
    : []),
]);

/** A hand-written page takes the place of the generated one at its path. */
export const ADMIN_ROUTES = [
  ...handWritten,
  ...generated.filter(({ path }) => !handWritten.some((route) => route.path === path)),
];
