import { useQuery, useQueryClient } from '@tanstack/react-query';
import { useEffect, type ReactNode } from 'react';
import { Navigate, useLocation } from 'react-router-dom';
import { PATHS } from '../../contract/paths';
import { ProfileContext, useAuth } from '../providers/use-profile';
import { QuickAddProvider } from '../screens/form/QuickAddProvider';
import { ConfirmProvider } from './ConfirmProvider';
import { LoadingOverlay } from './LoadingOverlay';
import { PickerProvider } from './PickerProvider';
import { Shell } from './Shell';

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

  // What one user loaded is not for the next.
  useEffect(() => {
    if (token === null) queryClient.removeQueries();
  }, [token, queryClient]);

  if (token === null) {
    const state = auth.session.ending === 'signed out' ? undefined : { next: pathname + search };
    return <Navigate to={PATHS.login} state={state} replace />;
  }
  if (!profile.data) return profile.isError ? <Navigate to={PATHS.forbidden} replace /> : <LoadingOverlay />;

  return (
    <ProfileContext value={profile.data}>
      <PickerProvider>
        <ConfirmProvider>
          <QuickAddProvider>
            <Shell>{children}</Shell>
          </QuickAddProvider>
        </ConfirmProvider>
      </PickerProvider>
    </ProfileContext>
  );
}
