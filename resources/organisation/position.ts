import { defineResource, hiddenStatus, uniqueName } from '../define';

export default defineResource({
  name: 'position',
  label: { en: 'Position', id: 'Jabatan' },
  idPrefix: 'PS',
  menu: { group: 'master-users', icon: 'account-tie', order: 60 },
  fields: { name: uniqueName(), status: hiddenStatus() },
  active: 'status',
  columns: ['name', 'created_by', 'updated_by'],
  detail: { route: 'master-transactions/position', fields: ['name', 'created_by', 'updated_by'] },
});
