import { defineResource, hiddenStatus, text, uniqueName } from '../define';

export default defineResource({
  name: 'section',
  api: 'part',
  label: { en: 'Section', id: 'Bagian' },
  idPrefix: 'SC',
  menu: { group: 'master-users', icon: 'folder', order: 70 },
  fields: { name: uniqueName(), alias: text({ label: 'Alias', form: false }), status: hiddenStatus() },
  active: 'status',
  columns: ['name', 'created_by', 'updated_by'],
  detail: { route: 'master-transactions/section', fields: ['name', 'created_by', 'updated_by'] },
});
