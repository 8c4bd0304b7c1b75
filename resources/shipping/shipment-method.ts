import { defineResource, named, uniqueName } from '../define';

export default defineResource({
  name: 'shippment_method',
  label: { en: 'Shipment Method', id: 'Metode Pengiriman', mixed: 'Shippment Method' },
  idPrefix: 'SM',
  menu: { group: 'master-transactions', icon: 'airplane', order: 20 },
  fields: { name: uniqueName() },
  starter: named('Sea FCL', 'Sea LCL', 'Air', 'Land'),
});
