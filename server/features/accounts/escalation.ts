import type role from '../../../resources/access/role';
import type { RowOf } from '../../../resources/define/row';
import { Refusal } from '../../refusal';
import type { Actor } from '../../records/core/actor';

const NAMED = 3;

/** Nobody grants a permission that they lack, or touches a role, or a user, that holds one. */
export function refuseRolesAboveOwn(actor: Actor, roles: readonly RowOf<typeof role>[]): void {
  if (actor.isAdministrator) return;
  for (const { is_administrator, permissions } of roles) {
    if (is_administrator) throw new Refusal(403, 'administratorsOnly');
    const names = permissions.map(({ name }) => String(name)).filter((name) => !actor.permissions.has(name));
    if (names.length > 0)
      throw new Refusal(403, 'beyondOwnPermissions', {
        names: names.length > NAMED ? [...names.slice(0, NAMED), '…'] : names,
      });
  }
}
