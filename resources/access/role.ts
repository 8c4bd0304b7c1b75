import { defineResource, description, references, toggle, uniqueName } from '../define';

const SHIPPING = [
  'transaction',
  'shipper',
  'shippment method',
  'port',
  'shippment status',
  'shippment detail',
  'consignee',
];
const VIEW_SHIPPING = ['dashboard', ...SHIPPING, 'cargo type', 'delivery'].map((name) => `view ${name}`);
const WEBSITE = ['banner', 'core value', 'partner business', 'business process'];

const changing = (...names: string[]) =>
  names.flatMap((name) => [`create ${name}`, `update ${name}`, `delete ${name}`]);

export default defineResource({
  name: 'role',
  label: { en: 'Role', id: 'Peran' },
  idPrefix: 'R',
  merge: false,
  menu: { group: 'master-users', icon: 'shield-account', order: 20 },
  fields: {
    name: uniqueName(),
    description: description(),
    permissions: references('permission', {
      label: { en: 'Permissions', id: 'Izin' },
      carry: ['group'],
      sendAs: 'permission_ids',
      form: false,
    }),
    requires_two_factor: toggle({
      label: { en: 'Requires a second factor', id: 'Wajib faktor kedua' },
      help: {
        en: 'Its users must set up an authenticator app before they can do anything else.',
        id: 'Penggunanya harus memasang aplikasi autentikator sebelum dapat melakukan hal lain.',
      },
      section: { en: 'Security', id: 'Keamanan' },
      extra: true,
    }),
    /** The built-in role that holds every permission, present and future. */
    is_administrator: toggle({ label: 'Administrator', derived: true }),
  },
  columns: ['name', 'description'],
  links: [{ path: 'permission', label: { en: 'Permissions', id: 'Izin' }, icon: 'key', needs: 'update' }],
  starter: {
    administrator: { name: 'Administrator', description: 'Holds every permission.', is_administrator: 1 },
    operations: {
      name: 'Operations',
      description: 'Keeps transactions and shipping data.',
      permissions: [
        ...VIEW_SHIPPING,
        ...changing(...SHIPPING, 'consignee address'),
        'create cargo type',
        'view audit',
      ],
    },
    customer_service: {
      name: 'Customer Service',
      description: 'Views transactions and shipping data, and answers messages.',
      permissions: [...VIEW_SHIPPING, 'view message', 'update message'],
    },
    website_editor: {
      name: 'Website Editor',
      description: 'Keeps the content and settings of the website.',
      permissions: [
        ...[...WEBSITE, 'setting'].map((name) => `view ${name}`),
        ...changing(...WEBSITE, 'our service'),
        'update setting',
      ],
    },
  },
});
