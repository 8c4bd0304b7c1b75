import { QueryClient } from '@tanstack/react-query';
import { localStorageStore } from 'react-admin';
import { createAuthProvider } from './auth-provider';
import { catalogue } from './catalogue';
import { createDataProvider } from './data-provider';
import { createHttp } from './http';
import { createI18nProvider } from './i18n-provider';
import { createRefresh } from './refresh';
import { keepIfRefused } from './refused-edits';
import { createSession } from './session';

export function createProviders() {
  // Offline, a call should fail and say so, not wait in silence.
  const queryClient = new QueryClient({
    defaultOptions: {
      queries: { retry: false, networkMode: 'always' },
      mutations: { networkMode: 'always' },
    },
  });
  const session = createSession(localStorage);
  const i18nProvider = createI18nProvider(catalogue);
  const http = createHttp(session, () => i18nProvider.getLocale());
  const dataProvider = createDataProvider(http, session, catalogue, createRefresh(queryClient, catalogue));
  const create = keepIfRefused(dataProvider.create, { session, queryClient });
  const update = keepIfRefused(dataProvider.update, { session, queryClient });
  // A 403 usually means that the user's role has changed, so the menu and the buttons follow at once.
  const reloadProfile = () =>
    void queryClient.invalidateQueries({ queryKey: ['profile'] }, { cancelRefetch: false });

  return {
    queryClient,
    i18nProvider,
    authProvider: createAuthProvider(http, session, catalogue, reloadProfile),
    dataProvider: { ...dataProvider, create, update },
    // It holds only preferences, which should outlast a sign-out.
    store: { ...localStorageStore(), reset: () => undefined },
  };
}
