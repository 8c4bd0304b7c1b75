import { phrase } from '../../../i18n/server/phrase';
import role from '../../../resources/access/role';
import type { RowOf } from '../../../resources/define/row';
import { accountTables } from './tables';
import { refuseRolesAboveOwn } from './escalation';
import { Refusal } from '../../refusal';
import type { Rules } from '../../records/core/rules';

export const roleRules = {
  resource: role,

  async guard({ actor }, roles) {
    refuseRolesAboveOwn(actor, roles);
  },

  async checkSave({ actor }, edits) {
    refuseRolesAboveOwn(
      actor,
      edits.map(({ values }) => values),
    );
    for (const { values, changed, problems } of edits) {
      if (values.is_administrator && changed.has('permissions'))
        problems.permissions = phrase('administratorRole');
    }
  },

  async checkDelete(_writer, roles) {
    if (roles.some(({ is_administrator }) => is_administrator)) throw new Refusal(409, 'administratorRole');
  },

  // The administrator's permissions are not stored, so that it also holds those that come later.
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
