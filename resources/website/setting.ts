import { defineResource, description, text, toggle } from '../define';

/** Each key with its first value and what it is for. All of them are public. */
const SETTINGS = {
  company_name: ['Haluan Logistik', 'The name on the website, in the admin and on prints.'],
  company_tagline: [
    'Sea, air and land freight across Indonesia and beyond.',
    'The line under the heading of the tracking pages.',
  ],
  company_address: [null, 'The address on the letterhead of prints.'],
  email: [null, 'The address that customers write to.'],
  whatsapp: [null, 'The WhatsApp number, as it is shown.'],
  whatsapp_url: [null, 'The link that opens a WhatsApp chat, such as https://wa.me/628110000000.'],
  chat_us_url: [null, 'The link that opens the live chat.'],
  map: [null, 'The address of an embedded map.'],
  home_core_value_title: ['About us', 'The heading of the text about the company.'],
  home_core_value_company_name: ['Haluan Logistik', 'The name in the text about the company.'],
  home_core_value_description: [
    'We book the space, prepare the papers and follow your cargo until someone signs for it.',
    'The text about the company.',
  ],
};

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
  starter: Object.fromEntries(
    Object.entries(SETTINGS).map(([key, [value, description]]) => [
      key,
      { key, value, description, is_public: 1 },
    ]),
  ),
});
