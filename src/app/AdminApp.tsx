import CssBaseline from '@mui/material/CssBaseline';
import { QueryClient, useQuery } from '@tanstack/react-query';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import {
  AdminContext,
  CoreAdminUI,
  CustomRoutes,
  localStorageStore,
  Resource,
  type DataProvider,
} from 'react-admin';
import { matchPath, Route, useLocation } from 'react-router-dom';
import { companyOf } from '../../contract/company';
import { adminPath, PATHS } from '../../contract/paths';
import { catalogue } from '../providers/catalogue';
import { AdminLayout } from './shell/AdminLayout';
import { Crashed } from './shell/Crashed';
import { LoadingOverlay } from './shell/LoadingOverlay';
import { themeFor } from './theme';
import { Toasts } from './shell/Toasts';
import { LoginPage } from '../features/account/LoginPage';
import { createAuthProvider } from '../providers/auth-provider';
import { createDataProvider } from '../providers/data-provider';
import { createHttp } from '../providers/http';
import { createI18nProvider } from '../providers/i18n-provider';
import { createSession } from '../providers/session';
import { settingsQuery } from '../providers/use-company';
import { ADMIN_ROUTES } from './routes';

export function AdminApp({ notFound }: { notFound: ReactNode }) {
  const [providers] = useState(createProviders);
  const themes = useBrand(providers);
  const { pathname } = useLocation();
  const paths = [PATHS.login, ...ADMIN_ROUTES.map(({ path }) => adminPath(path))];
  // The not-found page has the bare layout, so it stands outside react-admin.
  if (!paths.some((path) => matchPath(path, pathname))) return notFound;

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
      <CoreAdminUI
        layout={AdminLayout}
        loginPage={LoginPage}
        loading={LoadingOverlay}
        error={Crashed}
        disableTelemetry
      >
        {catalogue.all.map(({ name }) => (
          <Resource key={name} name={name} />
        ))}
        <CustomRoutes>
          {ADMIN_ROUTES.map(({ path, element }) => (
            <Route key={path} path={`/${path}`} element={element} />
          ))}
        </CustomRoutes>
      </CoreAdminUI>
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

function createProviders() {
  const session = createSession(localStorage);
  const i18nProvider = createI18nProvider();
  const http = createHttp(session, () => i18nProvider.getLocale());
  return {
    i18nProvider,
    authProvider: createAuthProvider(http, session, catalogue),
    dataProvider: createDataProvider(http, session, catalogue),
    // It holds only preferences, which should outlast a sign-out.
    store: { ...localStorageStore(), reset: () => undefined },
    // Offline, a call should fail and say so, not wait in silence.
    queryClient: new QueryClient({
      defaultOptions: {
        queries: { retry: false, networkMode: 'always' },
        mutations: { networkMode: 'always' },
      },
    }),
  };
}
