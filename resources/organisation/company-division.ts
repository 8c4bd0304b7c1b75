import { defineResource, reference } from '../define';
import company from './company';
import department from './department';
import division from './division';
import level from './level';
import plant from './plant';
import position from './position';

export default defineResource({
  name: 'company_division',
  label: { en: 'Company Division', id: 'Divisi Perusahaan' },
  formTitle: { en: 'Company Division', id: 'Divisi Perusahaan', mixed: 'Divisi Perusahaan' },
  idPrefix: 'CD',
  permissions: {
    view: 'view company',
    create: 'create company address',
    update: 'update company',
    delete: 'delete company',
  },
  fields: {
    company_id: reference('company', { label: company.label, required: true, fixed: true }),
    department_id: reference('department', {
      label: department.label,
      sendAs: 'department',
      required: true,
      search: true,
    }),
    division_id: reference('division', {
      label: division.label,
      sendAs: 'division',
      within: 'department_id',
      search: true,
    }),
    level_id: reference('level', { label: level.label, sendAs: 'level', search: true }),
    position_id: reference('position', { label: position.label, sendAs: 'position', search: true }),
    plant_id: reference('plant', { label: plant.label, sendAs: 'plant', search: true }),
  },
  parent: { field: 'company_id', owned: true, list: 'index', datatables: 'datatables' },
  unique: [['company_id', 'department_id', 'division_id', 'level_id', 'position_id', 'plant_id']],
  columns: ['department_id', 'division_id', 'level_id', 'position_id', 'plant_id'],
});
