import { defineScreen } from '../define';

export default defineScreen({
  name: 'dashboard',
  label: { en: 'Dashboard', id: 'Dasbor' },
  menu: { icon: 'view-dashboard', order: 10 },
});
