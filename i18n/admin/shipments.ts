import type { Label } from '../../contract/label';

/** The admin's texts about the day's work on shipments. */
export const SHIPMENT_TEXTS = {
  private: { en: 'Private', id: 'Tidak publik' },
  privateHint: {
    en: 'Visitors who track this shipment do not see it',
    id: 'Tidak terlihat oleh pengunjung yang melacak kiriman ini',
  },
  othersArePublic: {
    en: 'Once it is published, customers see every field that is not marked Private.',
    id: 'Setelah terbit, pelanggan melihat semua isian yang tidak bertanda Tidak publik.',
  },
  moreFilters: { en: 'More filters', id: 'Filter lainnya' },

  // Attention
  needsAttention: { en: 'Needs Attention', id: 'Perlu Perhatian' },

  // Many at once
  addStatus: { en: 'Add status', id: 'Tambah status' },
  addStatusTo: { en: 'Add status to %{name}', id: 'Tambah status untuk %{name}' },
  likelyNext: { en: 'Likely next', id: 'Kemungkinan berikutnya' },
  moveEta: { en: 'Move ETA', id: 'Ubah ETA' },
  publishAll: { en: 'Publish', id: 'Terbitkan' },
  unpublishAll: { en: 'Unpublish', id: 'Batalkan terbit' },
  forShipments: { en: '%{action}: %{count} selected', id: '%{action}: %{count} dipilih' },
  onlyIfChanged: { en: "Leave it empty to keep each one's own", id: 'Kosongkan agar tidak berubah' },
  copy: { en: 'Copy', id: 'Salin' },
  moreActions: { en: 'More', id: 'Lainnya' },
  handOver: { en: 'Hand over', id: 'Serah terima' },
  containerReturn: { en: 'Container return', id: 'Pengembalian kontainer' },
  everyBoxOut: {
    en: 'Leave it empty for every container that is still out',
    id: 'Kosongkan untuk semua kontainer yang belum dikembalikan',
  },

  // Statuses
  expected: { en: 'Expected', id: 'Diperkirakan' },
  yesSave: { en: 'Yes, save', id: 'Ya, Simpan', mixed: 'Ya, Simpan' },
  confirmFutureStatus: { en: 'Save a status in the future?', id: 'Simpan status di masa depan?' },
  futureStatusHint: {
    en: '%{when} has not come yet. Customers see the status as expected, and get no e-mail about it. From that time on, it counts as having happened.',
    id: '%{when} belum tiba. Pelanggan melihat status ini sebagai perkiraan, dan tidak menerima email tentangnya. Sejak waktu itu, status dianggap sudah terjadi.',
  },
  confirmOtherAddress: {
    en: "Deliver to another consignee's address?",
    id: 'Antar ke alamat penerima lain?',
  },
  otherAddressHint: {
    en: '"%{address}" is not an address of %{consignee}. Whoever tracks this shipment will see it.',
    id: '"%{address}" bukan alamat %{consignee}. Siapa pun yang melacak kiriman ini akan melihatnya.',
  },

  // Changes of a shipment
  markCorrection: { en: 'Mark as a correction', id: 'Tandai sebagai koreksi' },
  confirmCorrection: { en: 'Was %{from} a mistake?', id: 'Apakah %{from} salah ketik?' },
  correctionHint: {
    en: '%{to} then takes its place, and customers are not shown this change.',
    id: '%{to} menggantikannya, dan pelanggan tidak melihat perubahan ini.',
  },
  confirmFormerParty: {
    en: 'Save with the former party’s details?',
    id: 'Simpan dengan data pihak lama?',
  },
  formerEmailsHint: {
    en: 'The new private link will be e-mailed to %{emails}. If that is the former party, first take it out under Contact.',
    id: 'Tautan pribadi baru akan dikirim ke %{emails}. Jika itu pihak lama, hapus dahulu di bagian Kontak.',
  },
  formerAddressHint: {
    en: 'A status still has the address "%{address}", which the new consignee will see.',
    id: 'Sebuah status masih memuat alamat "%{address}", yang akan terlihat oleh penerima baru.',
  },

  // Customers
  beforePublishing: {
    en: 'Before publishing, so customers do not see it',
    id: 'Sebelum terbit, sehingga tidak terlihat pelanggan',
  },
  customer: { en: 'Customer', id: 'Pelanggan' },
  etaChanges: { en: 'ETA Changes', id: 'Perubahan ETA' },
  privateLink: { en: 'Private Link', id: 'Tautan Pribadi' },
  privateLinkHint: {
    en: 'Whoever has it sees the whole shipment, and the documents and evidence that are shared.',
    id: 'Siapa pun yang memilikinya melihat seluruh kiriman, serta dokumen dan bukti yang dibagikan.',
  },
  publishForLink: {
    en: 'Publish the shipment to get its link and to tell the customer.',
    id: 'Terbitkan kiriman untuk mendapatkan tautannya dan mengabari pelanggan.',
  },
  copyLink: { en: 'Copy the link', id: 'Salin tautan' },
  copied: { en: 'Copied', id: 'Tersalin' },
  revoke: { en: 'Revoke', id: 'Cabut' },
  confirmRevoke: { en: 'Revoke the private link?', id: 'Cabut tautan pribadi?' },
  revokeHint: {
    en: 'Every link and QR code that was given out stops working, and there is a new one.',
    id: 'Semua tautan dan kode QR yang sudah diberikan tidak berlaku lagi, dan dibuat yang baru.',
  },
  customerPage: { en: 'Customer’s page', id: 'Halaman pelanggan' },
  replyByWhatsApp: { en: 'Reply by WhatsApp', id: 'Balas lewat WhatsApp' },
  scanToTrack: { en: 'Scan to track', id: 'Pindai untuk melacak' },
  chooseInWhatsApp: { en: 'Choose in WhatsApp', id: 'Pilih di WhatsApp' },

  // Mail
  mail: { en: 'E-mail', id: 'Email' },
  mailOff: {
    en: 'E-mail is off on this server, so nothing is sent.',
    id: 'Email tidak aktif di server ini, sehingga tidak ada yang dikirim.',
  },
  noMail: { en: 'None has been sent.', id: 'Belum ada yang dikirim.' },
  resend: { en: 'Resend', id: 'Kirim ulang' },
  resending: { en: 'It is being sent again.', id: 'Email sedang dikirim ulang.' },
  sendTestMail: { en: 'Send a test mail', id: 'Kirim email percobaan' },
  sendMail: { en: 'Send', id: 'Kirim' },
  mailTo: { en: 'To', id: 'Kepada' },
  testMailSent: {
    en: 'The mail server has taken the test mail. Look for it in the inbox, and in spam.',
    id: 'Server email sudah menerima email percobaan. Periksa kotak masuk dan folder spam.',
  },
  mailIsStuck: { en: 'E-mail is not getting out.', id: 'Email tidak dapat terkirim.' },
  mailHeldUp: { en: 'Waiting to be tried again: %{count}.', id: 'Menunggu dicoba lagi: %{count}.' },
  mailGivenUp: {
    en: 'Given up this week, and to be resent from their records: %{count}.',
    id: 'Gagal minggu ini, dan perlu dikirim ulang dari datanya: %{count}.',
  },
  mail_waiting: { en: 'Waiting', id: 'Menunggu' },
  mail_sending: { en: 'Sending', id: 'Sedang dikirim' },
  mail_sent: { en: 'Sent', id: 'Terkirim' },
  mail_failed: { en: 'Failed', id: 'Gagal' },
  mail_dropped: { en: 'Not sent', id: 'Tidak dikirim' },
  corrected: { en: 'The change was taken back in time.', id: 'Perubahan dibatalkan sebelum terkirim.' },
  silenced: { en: 'A later change was not to be told.', id: 'Perubahan berikutnya tidak untuk dikabarkan.' },
  withdrawn: {
    en: 'Nothing published was left to tell, or this address no longer gets it.',
    id: 'Tidak ada lagi kiriman terbit untuk dikabarkan, atau alamat ini tidak lagi menerimanya.',
  },
  unsubscribed: { en: 'This address has unsubscribed.', id: 'Alamat ini sudah berhenti berlangganan.' },

  // Search
  findAnything: { en: 'Find anything', id: 'Cari apa saja' },
  findHint: {
    en: 'A screen, a B/L, an invoice, a container, a name…',
    id: 'Layar, B/L, invoice, kontainer, nama…',
  },
  screens: { en: 'Screens', id: 'Layar' },
} satisfies Record<string, Label>;
