import { defineResource, icon, manualOrder, title } from '../define';

export default defineResource({
  name: 'core_value',
  label: { en: 'Core Value', id: 'Nilai Inti' },
  idPrefix: 'CV',
  menu: { group: 'master-website', icon: 'star', order: 30 },
  route: 'master-website/core-values',
  showBy: 'POST',
  fields: {
    title: title(),
    icon: icon({ label: { en: 'Icon', id: 'Ikon' }, required: true }),
    order: manualOrder(),
  },
  title: 'title',
  orderBy: 'order',
  reorder: true,
  columns: ['icon', 'title'],
  public: { fields: ['id', 'title', 'icon'] },
});
