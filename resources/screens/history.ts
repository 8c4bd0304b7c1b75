import { defineScreen } from '../define';

export default defineScreen({
  name: 'audit',
  label: { en: 'History', id: 'Riwayat' },
  menu: { icon: 'history', order: 60 },
});
