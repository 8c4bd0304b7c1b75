import { phrase } from '../../../i18n/server/phrase';
import role from '../../../resources/access/role';
import type { RowOf } from '../../../resources/define/row';
import { accountTables } from './tables';
import { canGrantRole, refuseRolesAboveOwn } from './escalation';
import { readRows } from '../../records/read';
import { Refusal } from '../../refusal';
import type { Rules } from '../../records/core/rules';

/** Protects the administrator role, and keeps staff from changing a role that has permissions which they lack. */
export const roleRules = {
  resource: role,

  async guard({ actor }, roles) {
    refuseRolesAboveOwn(actor, roles);
  },

  async checkSave({ actor }, edits) {
    const roles = edits.map(({ values }) => values);
    refuseRolesAboveOwn(actor, roles);
    for (const { values, changed, problems } of edits) {
      if (values.is_administrator && changed.has('permissions'))
        problems.permissions = phrase('administratorRole');
    }
  },

  async checkDelete(_writer, roles) {
    if (roles.some(({ is_administrator }) => is_administrator)) throw new Refusal(409, 'administratorRole');
  },

  async choosableIds(reader, actor) {
    if (actor.isAdministrator) return undefined;
    const all = await accountTables(reader.db).selectFrom('role').select('id').execute();
    const roles = await readRows(
      reader,
      role,
      all.map(({ id }) => id),
    );
    return roles.filter((each) => canGrantRole(actor, each)).map(({ id }) => id);
  },

  // The administrator's permissions are not stored, so that the role also has those that are added later.
  async present({ db }, roles) {
    for (const row of roles.filter(({ is_administrator }) => is_administrator)) {
      row.permissions = await accountTables(db)
        .selectFrom('permission')
        .select(['id', 'name', 'group'])
        .orderBy('id')
        .execute();
    }
  },
} satisfies Rules<RowOf<typeof role>>;
