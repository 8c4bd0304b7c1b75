import { activeStatus, defineResource, NAME, password, reference, text } from '../define';

export default defineResource({
  name: 'user',
  label: { en: 'User', id: 'Pengguna' },
  idPrefix: 'U',
  menu: { group: 'master-users', icon: 'account', order: 110, label: { en: 'Users', id: 'Pengguna' } },
  route: 'master-users/users',
  fields: {
    nik: text({ label: 'NIK', format: 'digits', search: true }),
    name: text({ label: NAME, required: true, search: true }),
    email: text({ label: 'Email', format: 'email', search: true }),
    username: text({
      label: { en: 'Username', id: 'Nama Pengguna' },
      required: true,
      unique: true,
      search: true,
    }),
    password: password({ label: { en: 'Password', id: 'Kata Sandi' }, required: true }),
    role_id: reference('role', { label: { en: 'Role', id: 'Peran' }, required: true, search: true }),
    status: activeStatus(),
  },
  active: 'status',
  columns: ['status', 'nik', 'name', 'email', 'role_id'],
});
