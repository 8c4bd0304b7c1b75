import type { Feature } from '../feature';
import { ownAccountRoutes } from './own-account-routes';
import { permissionRules } from './permission-rules';
import { roleRules } from './role-rules';
import { signInRoutes } from './sign-in-routes';
import { staffRoutes } from './staff-routes';
import { ACCOUNT_TABLES } from './tables';
import { userRules } from './user-rules';

/** Signing in, sessions, second factors, and the rules that keep staff from granting more than they have. */
export const accounts: Feature = {
  tables: ACCOUNT_TABLES,
  rules: [userRules, roleRules, permissionRules],
  routes: (services) => [
    ...signInRoutes(services),
    ...ownAccountRoutes(services),
    ...staffRoutes(services.records),
  ],
};
