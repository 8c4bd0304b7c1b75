import { choice } from './fields/choice';
import { emails } from './fields/emails';
import { integer } from './fields/integer';
import { text } from './fields/text';
import { toggle } from './fields/toggle';

/** The fields by which customers hear of their shipments. */

const CONTACT = { section: { en: 'Contact', id: 'Kontak' }, extra: true } as const;

export const notifyEmails = () =>
  emails({
    ...CONTACT,
    label: { en: 'E-mail Addresses', id: 'Alamat Email' },
    help: {
      en: 'Each is told when the status or ETA of a published shipment changes. Put commas between them.',
      id: 'Masing-masing dikabari saat status atau ETA kiriman yang terbit berubah. Pisahkan dengan koma.',
    },
    alsoCalled: ['Email', 'Emails'],
    mails: true,
  });

export const phone = () =>
  text({
    ...CONTACT,
    label: { en: 'Phone', id: 'Telepon' },
    format: 'phone',
    alsoCalled: ['WhatsApp', 'WA', 'HP', 'Telp'],
  });

/** A random number in the key of a record's private link. Another number revokes the link. */
export const linkVersion = () =>
  integer({ label: { en: 'Private Link', id: 'Tautan Pribadi' }, derived: true, listed: false, extra: true });

/** What a shipper and a consignee both have, since either may be the customer. */
export const customerFields = () => ({
  language: choice({
    ...CONTACT,
    label: { en: 'Language', id: 'Bahasa' },
    help: { en: 'If empty, the one in Settings.', id: 'Jika kosong, sesuai Pengaturan.' },
    choices: { en: { en: 'English', id: 'Inggris' }, id: { en: 'Indonesian', id: 'Bahasa Indonesia' } },
    takenInMerge: true,
  }),
  notify_emails: notifyEmails(),
  weekly_report: toggle({
    ...CONTACT,
    label: { en: 'Weekly Report', id: 'Laporan Mingguan' },
    help: {
      en: 'On Monday morning, these addresses get the open shipments and the link to the customer’s page.',
      id: 'Setiap Senin pagi, alamat ini menerima daftar kiriman berjalan dan tautan halaman pelanggan.',
    },
    mails: true,
  }),
  link_version: linkVersion(),
});

export const tellCustomer = () =>
  toggle({
    label: { en: 'Tell the customer', id: 'Kabari pelanggan' },
    default: 1,
    extra: true,
    mails: true,
  });
