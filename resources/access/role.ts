import { defineResource, description, references, toggle, uniqueName } from '../define';

export default defineResource({
  name: 'role',
  label: { en: 'Role', id: 'Peran' },
  idPrefix: 'R',
  menu: { group: 'master-users', icon: 'shield-account', order: 20 },
  fields: {
    name: uniqueName(),
    description: description(),
    permissions: references('permission', {
      label: { en: 'Permissions', id: 'Izin' },
      carry: ['group'],
      sendAs: 'permission_ids',
      form: false,
    }),
    /** The built-in role that holds every permission, present and future. */
    is_administrator: toggle({ label: 'Administrator', derived: true }),
  },
  columns: ['name', 'description'],
  starter: {
    administrator: { name: 'Administrator', description: 'Holds every permission.', is_administrator: 1 },
  },
});
