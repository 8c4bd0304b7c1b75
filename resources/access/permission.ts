import { defineResource, text, uniqueName } from '../define';

export default defineResource({
  name: 'permission',
  label: { en: 'Permission', id: 'Izin' },
  idPrefix: 'PS',
  merge: false,
  menu: { group: 'master-users', icon: 'key', order: 30 },
  fields: {
    name: uniqueName(),
    group: text({ label: { en: 'Group', id: 'Grup' }, required: true, search: true }),
  },
  columns: ['name', 'group'],
});
