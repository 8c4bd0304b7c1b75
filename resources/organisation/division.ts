import { defineResource, reference, uniqueName } from '../define';

export default defineResource({
  name: 'division',
  label: { en: 'Division', id: 'Divisi' },
  formTitle: { en: 'Division', id: 'Divisi', mixed: 'Divisi' },
  idPrefix: 'D',
  menu: { group: 'master-users', icon: 'file-tree', order: 50 },
  fields: {
    department_id: reference('department', {
      label: { en: 'Department', id: 'Departemen' },
      required: true,
      search: true,
    }),
    name: { ...uniqueName(), unique: 'within parent' },
  },
  parent: { field: 'department_id', list: 'department', datatables: 'department_datatables' },
  panel: { department_id: { field: 'department_id' } },
  columns: ['name', 'department_id', 'created_by', 'updated_by'],
  detail: {
    route: 'master-transactions/division',
    fields: ['name', 'department_id', 'created_by', 'updated_by'],
  },
});
