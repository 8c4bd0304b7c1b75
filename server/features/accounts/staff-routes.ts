import { staffCalls } from '../../../contract/calls/accounts';
import role from '../../../resources/access/role';
import user from '../../../resources/access/user';
import { implement, type Route } from '../../http/route';
import { readRow } from '../../records/read';
import type { Records } from '../../records/records';
import { saveAndShow } from '../../records/save';
import { Refusal } from '../../refusal';
import { removeSecondFactor } from './second-factor';
import { signOutEverywhere } from './sessions';

/** Returns the routes that act on other users and on roles, beyond those that every resource has. */
export function staffRoutes(records: Records): Route[] {
  return implement(staffCalls, {
    // This is for a colleague who has lost both their phone and their recovery codes.
    'POST user/reset_two_factor/:id': ({ actor, params }) =>
      records.write(actor, async (writer) => {
        const { id } = await readRow(writer, user, params.id);
        if (id === actor.id) throw new Refusal(409, 'ownTwoFactor');
        await removeSecondFactor(writer, id);
        await signOutEverywhere(writer.db, id);
        return null;
      }),

    'POST role/update_role_permission/:id': ({ actor, params, body }) =>
      records.write(actor, (writer) => saveAndShow(writer, role, { id: params.id, input: body })),
  });
}
