import type { Language } from '../contract/label';

/** The texts of the contact page. */

const ENGLISH = {
  title: 'Contact Us',
  ways: 'Ways to reach us',
  chat: 'Live Chat',
  chatWithUs: 'Chat with us',
  sendAMessage: 'Send a message',
  map: 'Map',
  openMap: 'Open the map',
  mapTo: 'Map to',
  form: 'Message Us!',
  labels: {
    name: 'Name',
    email: 'Email',
    message: 'Message',
    phone: 'Phone or WhatsApp',
    cargo: 'Cargo',
    origin: 'Origin',
    destination: 'Destination',
  },
  hints: { cargo: 'Goods, weight, size', origin: 'City or port', destination: 'City or port' } as Partial<
    Record<string, string>
  >,
  optional: '(optional)',
  quotePlease: 'Please send me a quote.',
  noName: 'Name is required',
  noEmail: 'Email is required',
  badEmail: 'Invalid email format',
  noMessage: 'Message is required',
  needsScript: 'Sending a message needs JavaScript.',
  send: 'Send message',
  sending: 'Sending…',
  sent: 'Message sent successfully',
  unsent: 'This earlier message was not sent:',
};

const INDONESIAN: typeof ENGLISH = {
  title: 'Hubungi Kami',
  ways: 'Cara menghubungi kami',
  chat: 'Obrolan Langsung',
  chatWithUs: 'Mengobrol dengan kami',
  sendAMessage: 'Kirim pesan',
  map: 'Peta',
  openMap: 'Buka peta',
  mapTo: 'Peta menuju',
  form: 'Kirimi Kami Pesan',
  labels: {
    name: 'Nama',
    email: 'Email',
    message: 'Pesan',
    phone: 'Telepon atau WhatsApp',
    cargo: 'Muatan',
    origin: 'Asal',
    destination: 'Tujuan',
  },
  hints: {
    cargo: 'Barang, berat, ukuran',
    origin: 'Kota atau pelabuhan',
    destination: 'Kota atau pelabuhan',
  },
  optional: '(opsional)',
  quotePlease: 'Mohon kirimkan penawaran.',
  noName: 'Nama wajib diisi',
  noEmail: 'Email wajib diisi',
  badEmail: 'Format email tidak valid',
  noMessage: 'Pesan wajib diisi',
  needsScript: 'Mengirim pesan memerlukan JavaScript.',
  send: 'Kirim pesan',
  sending: 'Mengirim…',
  sent: 'Pesan berhasil dikirim',
  unsent: 'Pesan sebelumnya ini tidak terkirim:',
};

export const contactTexts = (language: Language) => (language === 'id' ? INDONESIAN : ENGLISH);
