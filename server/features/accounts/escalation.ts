import type role from '../../../resources/access/role';
import type { RowOf } from '../../../resources/define/row';
import { Refusal } from '../../refusal';
import type { Actor } from '../../records/core/actor';

const MAX_NAMES_SHOWN = 3;

type Role = RowOf<typeof role>;

const lackedPermissions = (actor: Actor, { permissions }: Role) =>
  permissions.map(({ name }) => String(name)).filter((name) => !actor.permissions.has(name));

export function canGrantRole(actor: Actor, role: Role): boolean {
  return actor.isAdministrator || (!role.is_administrator && lackedPermissions(actor, role).length === 0);
}

/**
 * Prevents privilege escalation: nobody may grant a permission that they lack, or change a role or user that has one.
 */
export function refuseRolesAboveOwn(actor: Actor, roles: readonly Role[]): void {
  const above = roles.find((each) => !canGrantRole(actor, each));
  if (!above) return;
  if (above.is_administrator) throw new Refusal(403, 'administratorsOnly');
  const names = lackedPermissions(actor, above);
  throw new Refusal(403, 'beyondOwnPermissions', {
    names: names.length > MAX_NAMES_SHOWN ? [...names.slice(0, MAX_NAMES_SHOWN), '…'] : names,
  });
}
