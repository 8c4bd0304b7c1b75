import { activeStatus, defineResource, NAME, password, reference, text } from '../define';
import company from '../organisation/company';
import department from '../organisation/department';
import division from '../organisation/division';
import level from '../organisation/level';
import plant from '../organisation/plant';
import position from '../organisation/position';

export default defineResource({
  name: 'user',
  label: { en: 'User', id: 'Pengguna' },
  idPrefix: 'U',
  merge: false,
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
    company_id: reference('company', { label: company.label }),
    department_id: reference('department', { label: department.label }),
    division_id: reference('division', { label: division.label, within: 'department_id' }),
    level_id: reference('level', { label: level.label }),
    position_id: reference('position', { label: position.label }),
    plant_id: reference('plant', { label: plant.label }),
    status: activeStatus(),
  },
  active: 'status',
  parent: { field: 'company_id', list: 'options' },
  columns: [
    'status',
    'nik',
    'name',
    'email',
    'company_id',
    'department_id',
    'division_id',
    'level_id',
    'position_id',
    'plant_id',
    'role_id',
  ],
});
