import { defineResource, hiddenStatus, text, uniqueName } from '../define';

export default defineResource({
  name: 'department',
  label: { en: 'Department', id: 'Departemen' },
  idPrefix: 'D',
  menu: { group: 'master-users', icon: 'sitemap', order: 40 },
  fields: {
    name: uniqueName(),
    alias: text({ label: 'Alias', search: true }),
    status: hiddenStatus(),
  },
  active: 'status',
  columns: ['name', 'alias', 'created_by', 'updated_by'],
  detail: { fields: ['name', 'alias'], children: ['division'] },
});
