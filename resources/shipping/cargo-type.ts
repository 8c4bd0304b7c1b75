import { defineResource, named, uniqueName } from '../define';
import { nameIndonesian, withIndonesianNames } from './parts/indonesian-names';

export default defineResource({
  name: 'cargo_type',
  label: { en: 'Cargo Type', id: 'Jenis Kargo' },
  idPrefix: 'CT',
  menu: { group: 'master-transactions', icon: 'package-variant-closed', order: 30 },
  permissions: { update: 'update shippment method', delete: 'delete shippment method' },
  fields: { name: uniqueName(), name_indonesian: nameIndonesian() },
  columns: ['name', 'created_by', 'updated_by'],
  starter: withIndonesianNames(named('General', 'Refrigerated', 'Dangerous Goods', 'Oversized', 'Bulk')),
});
