import { defineScreen } from '../define';

export default defineScreen({
  name: 'shipment_report',
  label: { en: 'Report', id: 'Laporan' },
  menu: { icon: 'chart-bar', order: 55 },
  permission: 'view report',
});
