import { defineResource, named, uniqueName } from '../define';
import { nameIndonesian, withIndonesianNames } from './parts/indonesian-names';

export default defineResource({
  name: 'shippment_method',
  label: { en: 'Shipment Method', id: 'Metode Pengiriman', mixed: 'Shippment Method' },
  idPrefix: 'SM',
  menu: { group: 'master-transactions', icon: 'airplane', order: 20 },
  fields: { name: uniqueName(), name_indonesian: nameIndonesian() },
  columns: ['name', 'created_by', 'updated_by'],
  starter: withIndonesianNames(named('Sea FCL', 'Sea LCL', 'Air', 'Land')),
});
