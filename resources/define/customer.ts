import { emails } from './fields/emails';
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

export const tellCustomer = () =>
  toggle({
    label: { en: 'Tell the customer', id: 'Kabari pelanggan' },
    default: 1,
    extra: true,
    mails: true,
  });
