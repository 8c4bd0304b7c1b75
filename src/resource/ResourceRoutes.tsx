import { getRecordFromLocation, ResourceContextProvider } from 'react-admin';
import { Navigate, Route, Routes, useLocation, useParams } from 'react-router-dom';
import type { Resource } from '../../resources/define';
import type { Action } from '../../resources/define/definition';
import { useProfile } from '../providers';
import { Slot, type Custom } from './custom';
import { DetailScreen } from './detail/DetailScreen';
import { DialogProvider } from './form/DialogProvider';
import { Guard } from './Guard';
import { ListScreen } from './list/ListScreen';
import { listPathOf, NOT_FOUND, showPathOf } from './paths';

interface ResourceRoutesProps {
  resource: Resource;
  custom: Custom;
  /** The address is that of the schema's `detail` page, which may lie outside the resource's own route. */
  isDetail?: boolean;
}

/** Every page of one resource: those that its schema generates, and those from its file in `src/custom/`. */
export function ResourceRoutes({ resource, custom, isDetail }: ResourceRoutesProps) {
  const { can } = useProfile();
  const { Page, routes = [] } = custom;
  const list = Page ? <Slot content={Page} /> : <ListScreen resource={resource} />;
  const pages: NonNullable<Custom['routes']> = isDetail
    ? [{ path: '', action: 'view', element: <DetailScreen resource={resource} /> }]
    : [...routes, { path: Page ? '*' : '', action: 'view', element: list }];

  return (
    <ResourceContextProvider value={resource.name}>
      <DialogProvider>
        <Routes>
          {pages.map(({ path, action, element, denied }) => {
            const page = (
              <Guard key={path} allows={can(action, resource)} denied={denied} children={element} />
            );
            return <Route key={path} path={path} element={page} />;
          })}
          <Route path="*" element={<FromStockPath resource={resource} custom={custom} />} />
        </Routes>
      </DialogProvider>
    </ResourceContextProvider>
  );
}

/** react-admin's buttons and links lead to `create`, `:id` and `:id/show`. This goes on to where we do those things. */
function FromStockPath({ resource, custom }: ResourceRoutesProps) {
  const { showsAction } = useProfile();
  const location = useLocation();
  const [, modal, show] = /^(create|\d+)(\/show)?\/?$/.exec(useParams()['*'] ?? '') ?? [];
  if (!modal) return <Navigate to={location} state={NOT_FOUND} replace />;

  const { id: _id, ...initial } = getRecordFromLocation(location) ?? {};
  const record = { id: Number(modal) };
  const action: Action = modal === 'create' ? 'create' : 'update';
  const isAllowed = !show && showsAction(action, resource);
  if (record.id && !isAllowed)
    return <Navigate to={custom.showPath?.(record) ?? showPathOf(resource, record.id)} replace />;
  if (record.id && custom.editPath) return <Navigate to={custom.editPath(record)} replace />;
  return <Navigate to={listPathOf(resource)} state={isAllowed ? { modal, initial } : null} replace />;
}
