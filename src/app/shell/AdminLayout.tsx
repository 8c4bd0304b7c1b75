import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, useEffectEvent, useState, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { ApiError } from '../../../contract/api-error';
import { PATHS } from '../../../contract/paths';
import { ProfileContext, useAuth, useI18n } from '../../providers';
import { Notice } from '../../ui';
import { ConfirmProvider } from '../../ui/ConfirmProvider';
import { UnsavedProvider } from '../../ui/UnsavedProvider';
import { LoadingOverlay } from './LoadingOverlay';
import { RefusedEdits } from './RefusedEdits';
import { Shell } from './Shell';

const PROFILE_AGE_MS = 60_000;
/** No answer, or only one from a proxy in front of the server. */
const UNREACHABLE = [0, 502, 503, 504];

/** `Navigate` goes again whenever its state is a new object, so the first one is kept. */
function ToLogin({ next }: { next?: string }) {
  const [state] = useState(next && { next });
  return <Navigate to={PATHS.login} state={state} replace />;
}

/** The login guard: nothing inside is drawn without a token and its profile. */
export function AdminLayout({ children }: { children: ReactNode }) {
  const { t } = useI18n();
  const { auth, token } = useAuth();
  const { pathname, search } = useLocation();
  const queryClient = useQueryClient();
  const profile = useQuery({ queryKey: ['profile', token], queryFn: auth.loadProfile, enabled: !!token });

  // The menu's counts follow as staff move about. A timer would keep an idle session alive.
  const refreshIfOld = useEffectEvent(() => {
    if (profile.data && Date.now() - profile.dataUpdatedAt > PROFILE_AGE_MS) void profile.refetch();
  });
  useEffect(() => refreshIfOld(), [pathname]);

  // react-admin keeps the answers of `canAccess`.
  const permissions = profile.data?.permissions;
  useEffect(() => void queryClient.invalidateQueries({ queryKey: ['auth'] }), [permissions, queryClient]);

  // What one user loaded is not for the next. The company's settings are public.
  useEffect(() => {
    if (token === null)
      queryClient.removeQueries({ predicate: ({ queryKey }) => queryKey[0] !== 'company settings' });
  }, [token, queryClient]);

  if (token === null)
    return <ToLogin next={auth.session.ending === 'signed out' ? undefined : pathname + search} />;
  if (!profile.data && !profile.isError) return <LoadingOverlay />;
  if (!profile.data) {
    const isUnreachable = profile.error instanceof ApiError && UNREACHABLE.includes(profile.error.status);
    return isUnreachable ? (
      <Notice title={t('offline')} onRetry={profile.refetch} />
    ) : (
      <Navigate to={PATHS.forbidden} replace />
    );
  }

  if (profile.data.two_factor === 'required' && pathname !== PATHS.account)
    return <Navigate to={PATHS.account} replace />;

  return (
    <ProfileContext value={profile.data}>
      <ConfirmProvider>
        <UnsavedProvider>
          <Shell>{children}</Shell>
          <RefusedEdits />
        </UnsavedProvider>
      </ConfirmProvider>
    </ProfileContext>
  );
}
