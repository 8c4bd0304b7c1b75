import { QUOTE_FIELDS } from '../../contract/site-content';
import { choice, defineResource, NAME, text, type Values } from '../define';

/** What a visitor may add when asking for a quote. A stored message shows it only if it was given. */
const detail = (name: string) =>
  ({
    fixed: true,
    search: true,
    extra: true,
    when: (_values: Values, stored?: Values) => !stored || Boolean(stored[name]),
  }) as const;

export default defineResource({
  name: 'message',
  label: { en: 'Contact Us Response', id: 'Pesan Masuk' },
  formTitle: { en: 'Response', id: 'Tanggapan' },
  idPrefix: 'C',
  merge: false,
  menu: { group: 'master-website', icon: 'message-text', order: 70, count: { response: 'New' } },
  route: 'master-website/contact-us',
  buttons: ['update'],
  fields: {
    name: text({ label: NAME, required: true, fixed: true, search: true }),
    email: text({ label: 'Email', format: 'email', required: true, fixed: true, search: true }),
    phone: text({ ...detail('phone'), label: { en: 'Phone', id: 'Telepon' }, format: 'phone' }),
    origin: text({ ...detail('origin'), label: { en: 'Origin', id: 'Asal' } }),
    destination: text({ ...detail('destination'), label: { en: 'Destination', id: 'Tujuan' } }),
    cargo: text({ ...detail('cargo'), label: { en: 'Cargo', id: 'Muatan' } }),
    message: text({
      label: { en: 'Message', id: 'Pesan' },
      multiline: true,
      required: true,
      fixed: true,
      search: true,
    }),
    response: choice({
      label: { en: 'Response', id: 'Tanggapan' },
      choices: {
        New: { en: 'New', id: 'Baru' },
        'On Progress': { en: 'In Progress', id: 'Sedang Ditangani', mixed: 'On Progress' },
        Closed: { en: 'Closed', id: 'Selesai' },
      },
      default: 'New',
      required: true,
    }),
  },
  instructions: {
    reply: text({
      label: { en: 'Answer by e-mail', id: 'Balas lewat email' },
      help: { en: 'It is sent when you save.', id: 'Dikirim saat Anda menyimpan.' },
      multiline: true,
      extra: true,
      mails: true,
    }),
  },
  columns: ['name', 'email', 'message', 'response', 'updated_at'],
  naturalKeys: [['email', 'message']],
  publicForm: ['name', 'email', 'message', ...QUOTE_FIELDS],
});
