import { createContext, use, useSyncExternalStore } from 'react';
import { useAuthProvider } from 'react-admin';
import type { Profile } from '../../contract/calls/accounts';
import type { Extension } from '../../contract/extensions';
import { PATHS } from '../../contract/paths';
import type { Field, Resource } from '../../resources/define';
import type { Action } from '../../resources/define/definition';
import dashboard from '../../resources/screens/dashboard';
import { can, type HaluanAuthProvider } from './auth-provider';

export const ProfileContext = createContext<Profile | undefined>(undefined);

/** The signed-in user's profile, inside the admin layout. */
export function useProfile() {
  const profile = use(ProfileContext);
  if (!profile) throw new Error('The profile is known only inside the admin layout.');
  const hasExtension = (extension: Extension) => profile.extensions.includes(extension);
  return {
    ...profile,
    hasExtension,
    can: (action: Action, resource: Resource) => can(profile, action, resource),
    /** Whether a list shows the button for an action. */
    showsAction: (action: Exclude<Action, 'view'>, resource: Resource) =>
      can(profile, action, resource) && (resource.buttons?.includes(action) ?? true),
    /** Where the logo leads: the dashboard, or for those without it, their first screen. */
    home: profile.permissions.includes(dashboard.permission) ? PATHS.dashboard : PATHS.admin,
    /** Whether the API knows a field. */
    supportsField: (field: Field) => !field.extra || hasExtension('extra_fields'),
  };
}

/** The auth provider and what its session holds, followed as that changes. */
export function useAuth() {
  const auth = useAuthProvider<HaluanAuthProvider>();
  if (!auth) throw new Error('There is no auth provider outside <Admin>.');
  const token = useSyncExternalStore(auth.session.subscribe, auth.session.token);
  return { auth, token, refusedEdit: useSyncExternalStore(auth.session.subscribe, auth.session.refusedEdit) };
}
