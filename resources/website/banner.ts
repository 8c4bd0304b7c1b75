import { defineResource, image, IMAGE, manualOrder, title } from '../define';

export default defineResource({
  name: 'banner',
  label: 'Banner',
  idPrefix: 'B',
  menu: { group: 'master-website', icon: 'image', order: 10 },
  fields: {
    title: title(),
    image: image({ label: IMAGE, required: true }),
    order: manualOrder(),
  },
  title: 'title',
  orderBy: 'order',
  reorder: true,
  columns: ['image', 'title'],
  public: { fields: ['id', 'title', 'image'] },
});
