import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { PATHS } from '../../../contract/paths';
import { ProfileContext, useAuth } from '../../providers/use-profile';

import { UnsavedProvider } from '../../ui/UnsavedProvider';
import { ConfirmProvider } from '../../ui/ConfirmProvider';
import { LoadingOverlay } from './LoadingOverlay';

import { Shell } from './Shell';

const PROFILE_AGE_MS = 60_000;

/** `Navigate` goes again whenever its state is a new object, so the first one is kept. */
function ToLogin({ next }: { next?: string }) {
  const [state] = useState(next && { next });
  return <Navigate to={PATHS.login} state={state} replace />;
}

/** The login guard: nothing inside is drawn without a token and its profile. */
export function AdminLayout({ children }: { children: ReactNode }) {
  const { auth, token } = useAuth();
  const { pathname, search } = useLocation();
  const queryClient = useQueryClient();
  const profile = useQuery({
    queryKey: ['profile', token],
    queryFn: auth.loadProfile,
    enabled: token !== null,
  });

  // The menu's counts follow as staff move about. A timer would keep an idle session alive.
  const refreshIfOld = useEffectEvent(() => {
    if (profile.data && Date.now() - profile.dataUpdatedAt > PROFILE_AGE_MS) void profile.refetch();
  });
  useEffect(() => refreshIfOld(), [pathname]);

  // What one user loaded is not for the next. The company's settings are public.
  useEffect(() => {
    if (token === null) queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'company' });
  }, [token, queryClient]);

  if (token === null)
    return <ToLogin next={auth.session.ending === 'signed out' ? undefined : pathname + search} />;
  if (!profile.data) return profile.isError ? <Navigate to={PATHS.forbidden} replace /> : <LoadingOverlay />;

  if (profile.data.two_factor === 'required' && pathname !== PATHS.account)
    return <Navigate to={PATHS.account} replace />;

  return (
    <ProfileContext value={profile.data}>
      <ConfirmProvider>
        <UnsavedProvider>
          <Shell>{children}</Shell>
        </UnsavedProvider>
      </ConfirmProvider>
    </ProfileContext>
  );
}
