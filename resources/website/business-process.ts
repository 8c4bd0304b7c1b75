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
  starter: {
    ask: { order: 1, value: 'Tell us what you ship, from where, and when it has to arrive.' },
    quote: {
      order: 2,
      value: 'We compare routes and carriers, and send one price that covers the whole trip.',
    },
    collect: { order: 3, value: 'We book the space, collect the cargo and prepare the export papers.' },
    track: { order: 4, value: 'While it travels, you follow each step here by its invoice or B/L number.' },
    clear: { order: 5, value: 'At the destination we clear customs and collect the delivery order.' },
    deliver: { order: 6, value: 'We deliver to the door, and keep the signed proof for you.' },
  },
});
