import { defineResource, integer, text } from '../define';

export default defineResource({
  name: 'business_process',
  label: { en: 'Business Process', id: 'Proses Bisnis' },
  idPrefix: 'BP',
  menu: { group: 'master-website', icon: 'sitemap', order: 60 },
  showBy: 'POST',
  fields: {
    value: text({ label: { en: 'Value', id: 'Isi' }, multiline: true, required: true, search: true }),
    order: integer({ label: { en: 'Order', id: 'Urutan' }, min: 0, required: true }),
  },
  title: 'value',
  orderBy: 'order',
  columns: ['order', 'value'],
  public: { fields: ['id', 'order', 'value'] },
});
