import { defineResource, image, IMAGE, manualOrder, text, title } from '../define';

export default defineResource({
  name: 'our_service',
  label: { en: 'Our Service', id: 'Layanan Kami' },
  idPrefix: 'OS',
  menu: { group: 'master-website', icon: 'briefcase', order: 50 },
  showBy: 'POST',
  permissions: { view: 'view partner business' },
  fields: {
    title: title(),
    description: text({ label: { en: 'Description', id: 'Deskripsi' }, multiline: true, search: true }),
    image: image({ label: IMAGE, required: true }),
    order: manualOrder(),
  },
  title: 'title',
  orderBy: 'order',
  reorder: true,
  columns: ['image', 'title', 'description'],
  public: { fields: ['id', 'title', 'description', 'image'] },
});
