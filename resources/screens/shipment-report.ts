import { defineScreen } from '../define';

export default defineScreen({
  name: 'shipment_report',
  label: { en: 'Shipment Report', id: 'Laporan Pengiriman' },
  menu: { icon: 'chart-bar', order: 55, label: { en: 'Report', id: 'Laporan' } },
  permission: 'view report',
});
