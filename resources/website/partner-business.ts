import { defineResource, image, IMAGE, manualOrder, NAME, text, title } from '../define';

export default defineResource({
  name: 'partner_business',
  label: { en: 'Business Partner', id: 'Mitra Bisnis', mixed: 'Partner Business' },
  idPrefix: 'PB',
  menu: { group: 'master-website', icon: 'handshake', order: 40 },
  showBy: 'POST',
  fields: {
    title: { ...title(), heading: NAME },
    url: text({ label: 'URL', format: 'link', search: true }),
    image: image({ label: IMAGE, required: true }),
    order: manualOrder(),
  },
  title: 'title',
  orderBy: 'order',
  reorder: true,
  columns: ['image', 'title', 'url'],
  public: { fields: ['id', 'title', 'url', 'image'] },
});
