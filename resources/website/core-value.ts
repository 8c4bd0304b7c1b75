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
  starter: {
    time: { title: 'Dates you can plan on', icon: 'clock-fast' },
    care: { title: 'Cargo handled with care', icon: 'shield-check' },
    papers: { title: 'Papers right the first time', icon: 'clipboard-check' },
    prices: { title: 'Prices with no surprises', icon: 'scale-balance' },
    reach: { title: 'Routes to every island', icon: 'map-marker-path' },
    people: { title: 'A person who answers', icon: 'headset' },
  },
});
