import { defineResource, description, text, toggle } from '../define';

export default defineResource({
  name: 'setting',
  label: { en: 'Setting', id: 'Pengaturan' },
  idPrefix: 'S',
  menu: { group: 'master-website', icon: 'cog', order: 20 },
  actions: ['update'],
  fields: {
    key: text({ label: { en: 'Key', id: 'Kunci' }, required: true, unique: true, fixed: true, search: true }),
    value: text({
      label: { en: 'Value', id: 'Nilai', mixed: 'Nilai' },
      heading: { en: 'Value', id: 'Nilai' },
      multiline: true,
      search: true,
    }),
    description: description(),
    is_public: toggle({ label: { en: 'Public', id: 'Publik' }, derived: true }),
  },
  title: 'key',
  columns: ['key', 'value', 'description'],
  public: { fields: ['key', 'value'], where: { is_public: 1 } },
  starter: {
    company_name: {
      key: 'company_name',
      value: 'Haluan Logistik',
      description: 'The name on the website and in the admin.',
      is_public: 1,
    },
    company_tagline: {
      key: 'company_tagline',
      value: 'Sea, air and land freight across Indonesia and beyond.',
      description: 'The line under the heading of the tracking pages.',
      is_public: 1,
    },
  },
});
