import { BRAND } from '../../contract/brand';
import { CUSTOMER_LANGUAGES, LANGUAGES } from '../../contract/label';
import { choice, color, defineResource, description, image, text, toggle } from '../define';
import type { Field } from '../define/fields';

const label = { en: 'Value', id: 'Nilai', mixed: 'Nilai' };

/** What the value is, for each kind of setting but plain text and an image. */
const VALUES: Record<string, Field> = {
  color: color({ label }),
  link: text({ label, format: 'link' }),
  email: text({ label, format: 'email' }),
  map: text({ label, format: 'embed', multiline: true }),
  number: text({ label, format: 'digits' }),
  language: choice({ label, choices: LANGUAGES, required: true }),
  customer_language: choice({ label, choices: CUSTOMER_LANGUAGES, required: true }),
  switch: choice({
    label,
    choices: { off: { en: 'Off', id: 'Mati' }, on: { en: 'On', id: 'Nyala' } },
    required: true,
  }),
};

const forSearchEngines = (page: string) =>
  `The description of the ${page} page, under its heading and in search results.`;

/** Each key with its kind, its first value and what it is for. */
const SETTINGS = {
  company_name: ['text', 'Haluan Logistik', 'The name on the website, in the admin and on prints.'],
  company_logo: [
    'image',
    null,
    'The logo beside that name, and the website’s icon. It may be square or wide.',
  ],
  brand_color: ['color', BRAND.accent, 'The colour of buttons and highlights on the website.'],
  company_tagline: [
    'text',
    'Sea, air and land freight across Indonesia and beyond.',
    'The line under the heading of the tracking pages, and in the footer.',
  ],
  company_address: ['text', null, 'The address in the footer, on the contact page and on prints.'],
  email: ['email', null, 'The address that customers write to. It is told of new contact messages.'],
  whatsapp: ['text', null, 'The WhatsApp number, as it is shown.'],
  whatsapp_url: ['link', null, 'The link that opens a WhatsApp chat, such as https://wa.me/628110000000.'],
  chat_us_url: ['link', null, 'The link that opens the live chat.'],
  map: ['map', null, 'The map on the contact page: an https embed address, or a pasted <iframe> snippet.'],
  home_headline: ['text', 'Your cargo, on course from door to door', 'The headline of the home page.'],
  home_core_value_title: ['text', 'About us', 'The small heading above the text about the company.'],
  home_core_value_company_name: [
    'text',
    null,
    'The name above the text about the company. When empty, it is company_name.',
  ],
  home_core_value_description: [
    'text',
    'We are a freight forwarder for a country of islands. We book the space, prepare the papers, clear customs and follow your cargo until someone signs for it, whether it crosses the Java Sea or the Pacific.',
    'The text about the company.',
  ],
  description_home: [
    'text',
    'Sea, air and land freight across Indonesia and beyond, with customs handled and every step on record.',
    forSearchEngines('home'),
  ],
  description_services: [
    'text',
    'From a single carton to a full container: one team books it, clears it and delivers it.',
    forSearchEngines('services'),
  ],
  description_process: [
    'text',
    'What happens between your first message and the signature at the door.',
    forSearchEngines('business process'),
  ],
  description_partners: [
    'text',
    'The carriers, terminals and hauliers that we work with every day.',
    forSearchEngines('partners'),
  ],
  description_tracking: [
    'text',
    'Type an invoice or B/L number to see where your cargo is and when it arrives.',
    'The description of the tracking page in search results.',
  ],
  description_contact: ['text', 'Ask for a quote, or about cargo on its way.', forSearchEngines('contact')],
  admin_language: [
    'language',
    'mixed',
    'The language of the admin, for staff who have not chosen their own.',
  ],
  customer_language: [
    'customer_language',
    'en',
    'The language of tracking and mail, for customers who have none of their own.',
  ],
};

/** The same, of those that visitors are not told. */
const PRIVATE_SETTINGS = {
  tracking_hides_names: [
    'switch',
    'off',
    'When on, tracking by number shows no names, addresses or remarks. The private link still does.',
  ],
  attention_quiet_days: ['number', '7', 'A shipment is quiet after this many days without a status.'],
  attention_free_days: [
    'number',
    '3',
    'A shipment needs attention this many days before its last free day, or a container’s return.',
  ],
};

export type SettingKey = keyof typeof SETTINGS | keyof typeof PRIVATE_SETTINGS;

export default defineResource({
  name: 'setting',
  label: { en: 'Setting', id: 'Pengaturan' },
  idPrefix: 'S',
  merge: false,
  menu: { group: 'master-website', icon: 'cog', order: 20 },
  actions: ['update'],
  fields: {
    key: text({ label: { en: 'Key', id: 'Kunci' }, required: true, unique: true, fixed: true, search: true }),
    kind: choice({
      label: { en: 'Kind', id: 'Jenis' },
      choices: {
        text: { en: 'Text', id: 'Teks' },
        image: { en: 'Image', id: 'Gambar' },
        color: { en: 'Color', id: 'Warna' },
        link: { en: 'Link', id: 'Tautan' },
        email: 'Email',
        map: { en: 'Map', id: 'Peta' },
        number: { en: 'Number', id: 'Angka' },
        switch: { en: 'Switch', id: 'Sakelar' },
        language: { en: 'Language', id: 'Bahasa' },
        customer_language: { en: 'Customers’ Language', id: 'Bahasa Pelanggan' },
      },
      default: 'text',
      derived: true,
    }),
    value: text({
      label,
      heading: { en: 'Value', id: 'Nilai' },
      multiline: true,
      search: true,
      when: ({ kind }) => kind !== 'image',
      variant: ({ kind }) => VALUES[String(kind)],
    }),
    image: image({
      label,
      heading: { en: 'Image', id: 'Gambar' },
      when: ({ kind }) => kind === 'image',
      extra: true,
    }),
    description: description(),
    is_public: toggle({ label: { en: 'Public', id: 'Publik' }, default: 1, derived: true }),
  },
  title: 'key',
  columns: ['key', 'value', 'description'],
  public: { fields: ['key', 'value'], where: { is_public: 1 } },
  starter: Object.fromEntries(
    Object.entries({ ...SETTINGS, ...PRIVATE_SETTINGS }).map(([key, [kind, value, description]]) => [
      key,
      { key, kind, value, description, is_public: key in SETTINGS },
    ]),
  ),
});
