import type { Feature } from '../feature';
import { permissionRules } from './permission-rules';
import { roleRules } from './role-rules';
import { ACCOUNT_TABLES } from './tables';
import { userRules } from './user-rules';

/** Signing in, sessions, second factors, and the rules that keep staff from granting more than they hold. */
export const accounts: Feature = {
  tables: ACCOUNT_TABLES,
  rules: [userRules, roleRules, permissionRules],
};
