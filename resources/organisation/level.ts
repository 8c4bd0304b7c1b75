import { defineResource, description, hiddenStatus, uniqueName } from '../define';

export default defineResource({
  name: 'level',
  label: { en: 'Level', id: 'Jenjang' },
  idPrefix: 'LV',
  menu: { group: 'master-users', icon: 'layers', order: 80 },
  fields: { name: uniqueName(), description: description(), status: hiddenStatus() },
  active: 'status',
  columns: ['name', 'description', 'created_by', 'updated_by'],
  detail: { route: 'master-transactions/level', fields: ['name', 'description', 'created_by', 'updated_by'] },
});
