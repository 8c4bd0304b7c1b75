import { Navigate, useLocation, useParams } from 'react-router-dom';
import { PATHS } from '../../contract/paths';
import { detailRoute, type Resource } from '../../resources/define/resource';
import { catalogue, useProfile } from '../providers';
import { Slot, useCustom } from '../resource/custom';
import { Guard } from '../resource/Guard';
import { listPathOf } from '../resource/paths';
import { PageSkeleton, useModule } from '../ui';
import { FirstScreen } from './FirstScreen';
import { LoadingOverlay } from './shell/LoadingOverlay';

const loadLogin = () => import('../features/account/LoginPage');
const loadAccount = () => import('../features/account/AccountPage');
const loadResourceRoutes = () => import('../resource/ResourceRoutes');

export const Login = () => <Slot content={useModule(loadLogin, 'page')?.LoginPage ?? LoadingOverlay} />;
const Account = () => <Slot content={useModule(loadAccount, 'page')?.AccountPage ?? PageSkeleton} />;

function Screen({ name, permission }: { name: string; permission: string }) {
  const custom = useCustom(name);
  const page = <Slot content={custom ? custom.Page : PageSkeleton} />;
  return <Guard allows={useProfile().permissions.includes(permission)}>{page}</Guard>;
}

function ResourcePages(props: { resource: Resource; isDetail?: boolean }) {
  const pages = useModule(loadResourceRoutes, 'page');
  const custom = useCustom(props.resource.name);
  return pages && custom ? <pages.ResourceRoutes {...props} custom={custom} /> : <PageSkeleton />;
}

/** react-admin's links and redirects lead to `/admin/<name>`. This goes on to the same place under the resource's route. */
export function ToOwnRoute({ resource }: { resource: Resource }) {
  const { search, state } = useLocation();
  const pathname = [listPathOf(resource), useParams()['*']].filter(Boolean).join('/');
  return <Navigate to={{ pathname, search }} state={state} replace />;
}

/** Paths are under `/admin`. The keys keep one page from inheriting the state of another. */
export const adminRoutes = () => [
  { path: '', element: <FirstScreen /> },
  { path: 'account', element: <Account /> },
  { path: 'access-denied', element: <Navigate to={PATHS.forbidden} replace /> },
  ...catalogue.screens.map(({ name, route, permission }) => ({
    path: route,
    element: <Screen key={name} {...{ name, permission }} />,
  })),
  ...catalogue.all.flatMap((resource) => {
    const { name, route = name, detail } = resource;
    const pages = { path: `${route}/*`, element: <ResourcePages key={name} resource={resource} /> };
    const element = <ResourcePages key={`${name} detail`} resource={resource} isDetail />;
    return detail ? [pages, { path: `${detailRoute(resource, ':id')}/*`, element }] : pages;
  }),
];
