import { defineScreen } from '../define';

export default defineScreen({
  name: 'company_settings',
  label: { en: 'Settings', id: 'Pengaturan' },
  menu: { icon: 'cog', order: 70 },
  permission: 'view setting',
});
