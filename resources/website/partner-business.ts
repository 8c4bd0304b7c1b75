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
  starter: {
    // Made up, and named so: contoh, misal and umpama all mean "example".
    contoh: { title: 'Contoh Lines', image: 'partner-contoh.svg' },
    sample: { title: 'Sample Cargo', image: 'partner-sample.svg' },
    example: { title: 'Example Port', image: 'partner-example.svg' },
    demo: { title: 'Demo Airways', image: 'partner-demo.svg' },
    misal: { title: 'Misal Trucking', image: 'partner-misal.svg' },
    umpama: { title: 'Umpama Depot', image: 'partner-umpama.svg' },
  },
});
