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
  starter: {
    sea: { title: 'A container ship under way at sunset', image: 'banner-sea.svg' },
    port: { title: 'A crane loading containers at the quay', image: 'banner-port.svg' },
    air: { title: 'A cargo plane above a truck on the road', image: 'banner-air.svg' },
  },
});
