import { defineResource, hiddenStatus, uniqueName } from '../define';

export default defineResource({
  name: 'plant',
  label: { en: 'Plant', id: 'Lokasi Kerja' },
  idPrefix: 'PL',
  menu: { group: 'master-users', icon: 'warehouse', order: 90 },
  fields: { name: uniqueName(), status: hiddenStatus() },
  active: 'status',
  columns: ['name', 'created_by', 'updated_by'],
  detail: { route: 'master-transactions/plant', fields: ['name', 'created_by', 'updated_by'] },
});
