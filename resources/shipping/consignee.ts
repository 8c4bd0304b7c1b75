import { activeStatus, count, customerFields, defineResource, phone, uniqueName } from '../define';

export default defineResource({
  name: 'consignee',
  label: { en: 'Consignee', id: 'Penerima' },
  idPrefix: 'CS',
  menu: { group: 'master-transactions', icon: 'store', order: 70 },
  usedIn: { resource: 'transaction', filter: 'consignee' },
  fields: {
    name: uniqueName(),
    status: activeStatus(),
    total_address: count('consignee_address', {
      label: { en: 'Addresses', id: 'Total Alamat', mixed: 'Total Alamat' },
    }),
    phone: phone(),
    ...customerFields(),
  },
  active: 'status',
  detail: { fields: ['name'], children: ['consignee_address'] },
});
