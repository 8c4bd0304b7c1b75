import { defineResource, image, text, uniqueName } from '../define';

export default defineResource({
  name: 'company',
  label: { en: 'Company', id: 'Perusahaan' },
  formTitle: { en: 'Company', id: 'Perusahaan', mixed: 'Perusahaan' },
  idPrefix: 'C',
  menu: { group: 'master-users', icon: 'domain', order: 100 },
  fields: {
    name: uniqueName(),
    alias: text({ label: 'Alias', search: true }),
    logo: image({ label: 'Logo', sendAs: 'image' }),
  },
  columns: ['logo', 'name', 'alias'],
  detail: { fields: ['name', 'alias', 'logo'], children: ['company_division'] },
});
