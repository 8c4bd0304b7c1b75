import type role from '../../../resources/access/role';
import type { RowOf } from '../../../resources/define/row';
import { Refusal } from '../../refusal';
import type { Actor } from '../../records/core/actor';

const MAX_NAMES_SHOWN = 3;

/**
 * Prevents privilege escalation: nobody may grant a permission that they lack, or change a role or user that has one.
 */
export function refuseRolesAboveOwn(actor: Actor, roles: readonly RowOf<typeof role>[]): void {
  if (actor.isAdministrator) return;
  for (const { is_administrator, permissions } of roles) {
    if (is_administrator) throw new Refusal(403, 'administratorsOnly');
    const names = permissions.map(({ name }) => String(name)).filter((name) => !actor.permissions.has(name));
    if (names.length > 0)
      throw new Refusal(403, 'beyondOwnPermissions', {
        names: names.length > MAX_NAMES_SHOWN ? [...names.slice(0, MAX_NAMES_SHOWN), '…'] : names,
      });
  }
}
