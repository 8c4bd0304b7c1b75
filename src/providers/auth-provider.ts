import type { AuthProvider } from 'react-admin';
import { ApiError } from '../../contract/api-error';
import type { BodyOf } from '../../contract/calls';
import type { Profile } from '../../contract/calls/accounts';
import { isObject, payloadOf } from '../../contract/envelope';
import { DEFAULT_TIME_ZONE } from '../../contract/instant';
import type { Resource } from '../../resources/define';
import type { Catalogue } from '../../resources/define/catalogue';
import { ACTIONS, type Action } from '../../resources/define/definition';
import { toHttpCall } from './declared-call';
import type { Http } from './http';
import type { Session } from './session';

const REACT_ADMIN_ACTIONS = new Map<string, Action>([
  ['list', 'view'],
  ['show', 'view'],
  ['read', 'view'],
  ['export', 'view'],
  ['edit', 'update'],
  ['clone', 'create'],
]);

export interface HaluanAuthProvider extends AuthProvider {
  session: Session;
  /** Asks the server again, so that changed permissions and menus show. */
  loadProfile(): Promise<Profile>;
}

export function can(profile: Profile, action: Action, resource: Resource): boolean {
  return resource.permissions[action].some((name) => profile.permissions.includes(name));
}

/**
 * None of these redirects. They begin or end the session, and the layout follows it, so that many calls
 * failing at once still give one redirect.
 */
export function createAuthProvider(
  http: Http,
  session: Session,
  catalogue: Catalogue,
  onForbidden: () => void,
): HaluanAuthProvider {
  const profile = async () => session.profile ?? provider.loadProfile();

  const provider: HaluanAuthProvider = {
    session,

    async login(credentials: BodyOf<'POST auth/login'>) {
      const data = payloadOf(await http.json(...toHttpCall('POST auth/login', { body: credentials })));
      if (!isObject(data) || typeof data.token !== 'string') throw new ApiError(500, undefined);
      session.begin(data.token);
    },

    async logout() {
      // The token leaves this browser whether or not the server hears of it.
      if (session.hasExtension('logout'))
        await http.send(...toHttpCall('POST auth/logout')).catch(() => undefined);
      session.end('signed out');
      return false;
    },

    async checkAuth() {
      if (session.token() === null) throw { message: false };
    },

    async checkError(error: unknown) {
      const cause = error instanceof Error && error.cause instanceof ApiError ? error.cause : error;
      if (cause instanceof ApiError && cause.status === 401) session.end('expired');
      if (cause instanceof ApiError && cause.status === 403) onForbidden();
    },

    async loadProfile() {
      try {
        session.profile = readProfile(await http.json(...toHttpCall('GET auth/profile')));
        session.userId = session.profile.user.id;
        return session.profile;
      } catch (error) {
        if (error instanceof ApiError && error.status === 401) session.end('expired');
        throw error;
      }
    },

    async getIdentity() {
      const { id, name } = (await profile()).user;
      return { id, fullName: name };
    },

    // react-admin asks for these as it starts, also on the login page. The layout is what loads them.
    getPermissions: async () => session.profile?.permissions ?? [],

    async canAccess({ action, resource }) {
      const screen = catalogue.screens.find(({ name }) => name === resource);
      if (screen) return (await profile()).permissions.includes(screen.permission);
      const needed = ACTIONS.find((name) => name === action) ?? REACT_ADMIN_ACTIONS.get(action);
      const schema = catalogue.all.find(({ name }) => name === resource);
      return needed !== undefined && schema !== undefined && can(await profile(), needed, schema);
    },
  };
  return provider;
}

/** Another API may give permissions as objects, menus beside the data, and none of the additions. */
function readProfile(body: unknown): Profile {
  const given = { ...(isObject(body) && { menus: body.menus }), ...(payloadOf(body) as Partial<Profile>) };
  if (!given.user) throw new ApiError(500, undefined);
  const permissions: unknown[] = given.permissions ?? [];
  return {
    user: given.user,
    permissions: permissions.map((permission) => String(isObject(permission) ? permission.name : permission)),
    menus: Array.isArray(given.menus) ? given.menus : [],
    extensions: given.extensions ?? [],
    two_factor: given.two_factor,
    is_administrator: given.is_administrator,
    time_zone: given.time_zone ?? DEFAULT_TIME_ZONE,
  };
}
