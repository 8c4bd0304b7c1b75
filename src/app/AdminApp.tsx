import { CssBaseline } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { AdminContext, CoreAdminUI, CustomRoutes, Resource, type DataProvider } from 'react-admin';
import { matchPath, Route, useLocation } from 'react-router-dom';
import { companyOf } from '../../contract/company';
import { displayId } from '../../contract/display-id';
import { adminPath, PATHS } from '../../contract/paths';
import { catalogue, useCatalogueVersion } from '../providers/catalogue';
import { createProviders } from '../providers/create-providers';
import { settingsQuery } from '../providers/use-company';
import { CustomContext, type Custom } from '../resource/custom';
import { adminRoutes, Login, ToOwnRoute } from './routes';
import { AdminLayout } from './shell/AdminLayout';
import { Crashed } from './shell/Crashed';
import { LoadingOverlay } from './shell/LoadingOverlay';
import { Toasts } from './shell/Toasts';
import { themeFor } from './theme';

const files = Object.entries(import.meta.glob<Custom>(['../custom/*.tsx', '!**/*.test.*']));
const CUSTOM = Object.fromEntries(files.map(([path, load]) => [path.replace(/^.*\/|\.tsx$/g, ''), load]));

export function AdminApp({ notFound }: { notFound: ReactNode }) {
  return <Admin key={useCatalogueVersion()} notFound={notFound} />;
}

function Admin({ notFound }: { notFound: ReactNode }) {
  const [providers] = useState(createProviders);
  const [routes] = useState(adminRoutes);
  const themes = useBrand(providers);
  const { pathname, state } = useLocation();
  const knownPaths = [
    'login',
    ...routes.map(({ path }) => path),
    ...catalogue.all.map(({ name }) => `${name}/*`),
  ];
  // The not-found page has the bare layout, so it stands outside react-admin.
  if (state?.notFound || !knownPaths.some((path) => matchPath(adminPath(path), pathname))) return notFound;

  // These are the two halves of <Admin>, which would also bring a layout and pages that we replace.
  // react-admin's type lets each caller name the record it expects. Our data provider's says what really comes.
  return (
    <AdminContext
      {...providers}
      {...themes}
      dataProvider={providers.dataProvider as DataProvider}
      basename={PATHS.admin}
    >
      <CssBaseline enableColorScheme />
      <CustomContext value={CUSTOM}>
        <CoreAdminUI
          layout={AdminLayout}
          loginPage={Login}
          loading={LoadingOverlay}
          error={Crashed}
          disableTelemetry
        >
          {catalogue.all.map((resource) => (
            <Resource
              key={resource.name}
              name={resource.name}
              list={<ToOwnRoute resource={resource} />}
              hasCreate={resource.permissions.create.length > 0}
              hasEdit={resource.permissions.update.length > 0}
              hasShow={resource.detail !== undefined}
              recordRepresentation={(record) =>
                record[resource.title] ?? displayId(resource.idPrefix, record.id)
              }
            />
          ))}
          <CustomRoutes>
            {routes.map(({ path, element }) => (
              <Route key={path} path={`/${path}`} element={element} />
            ))}
          </CustomRoutes>
        </CoreAdminUI>
      </CustomContext>
      <Toasts />
    </AdminContext>
  );
}

/** Shows the company's icon, and gives the themes in its colour. */
function useBrand({ dataProvider, queryClient }: ReturnType<typeof createProviders>) {
  const { data } = useQuery(settingsQuery(dataProvider), queryClient);
  const { color, icon } = companyOf(data ?? []);
  useEffect(() => {
    if (data) document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
  }, [data, icon]);
  return useMemo(() => ({ theme: themeFor('light', color), darkTheme: themeFor('dark', color) }), [color]);
}
