import { phrase } from '../../../i18n/server/phrase';
import permission from '../../../resources/access/permission';
import { checkedPermissions } from '../../../resources/define/catalogue';
import type { RowOf } from '../../../resources/define/row';
import { Refusal } from '../../refusal';
import type { Rules } from '../../records/core/rules';

/** Keeps the permissions that the code checks from being renamed or deleted. */
export const permissionRules = {
  resource: permission,

  async checkSave({ catalogue }, edits) {
    for (const { before, changed, problems } of edits) {
      if (before && changed.has('name') && checkedPermissions(catalogue).has(before.name)) {
        problems.name = phrase('builtInPermission', { name: before.name });
      }
    }
  },

  async checkDelete({ catalogue }, rows) {
    const checked = rows.find(({ name }) => checkedPermissions(catalogue).has(name));
    if (checked) throw new Refusal(409, 'builtInPermission', { name: checked.name });
  },
} satisfies Rules<RowOf<typeof permission>>;
