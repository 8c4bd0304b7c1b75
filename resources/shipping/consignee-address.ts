import { activeStatus, defineResource, reference, text } from '../define';

export default defineResource({
  name: 'consignee_address',
  label: { en: 'Consignee Address', id: 'Alamat Penerima' },
  idPrefix: 'CSA',
  permissions: { view: ['view consignee', 'view delivery'] },
  fields: {
    consignee_id: reference('consignee', {
      label: { en: 'Consignee', id: 'Penerima' },
      required: true,
      fixed: true,
    }),
    address: text({ label: { en: 'Address', id: 'Alamat' }, multiline: true, required: true, search: true }),
    status: activeStatus(),
  },
  title: 'address',
  active: 'status',
  parent: {
    field: 'consignee_id',
    owned: true,
    list: 'list_by_consignee',
    datatables: 'datatable_by_consignee',
  },
  columns: ['address', 'status', 'created_by', 'updated_by'],
});
