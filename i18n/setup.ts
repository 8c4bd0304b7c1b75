import type { Label } from '../contract/label';

/** The texts of a new company's checklist. */
export const SETUP_TEXTS = {
  gettingStarted: { en: 'Getting Started', id: 'Langkah Awal' },
  stepsDone: { en: '%{done} of %{all} done', id: '%{done} dari %{all} selesai' },
  hide: { en: 'Hide this list', id: 'Sembunyikan daftar ini' },
  toDo: { en: 'To do', id: 'Belum' },

  brand: { en: 'Give it your name and logo', id: 'Pasang nama dan logo Anda' },
  brandHint: {
    en: 'They appear on the website, in mail and on prints.',
    id: 'Keduanya tampil di situs web, email, dan cetakan.',
  },
  contacts: { en: 'Say how to reach you', id: 'Cantumkan kontak Anda' },
  contactsHint: {
    en: 'Customers see your e-mail address and WhatsApp number on the website.',
    id: 'Pelanggan melihat alamat email dan nomor WhatsApp Anda di situs web.',
  },
  colleagues: { en: 'Add your colleagues', id: 'Tambahkan rekan kerja' },
  colleaguesHint: {
    en: 'Each gets their own sign-in, with a role such as Operations.',
    id: 'Masing-masing mendapat akun sendiri, dengan peran yang sesuai.',
  },
  shipments: { en: 'Enter your first shipment', id: 'Masukkan kiriman pertama' },
  shipmentsHint: {
    en: 'Or import the Excel sheet that you keep today, as it is.',
    id: 'Atau impor berkas Excel yang Anda pakai sekarang, apa adanya.',
  },
  mail: { en: 'Connect your mail server', id: 'Hubungkan server email' },
  mailHint: {
    en: 'Customers are then told of each change. Whoever runs the server sets SMTP_URL and restarts it.',
    id: 'Pelanggan lalu dikabari setiap perubahan. Pengelola server mengisi SMTP_URL lalu memulai ulang server.',
  },
  backups: { en: 'Keep backups in a second place', id: 'Simpan cadangan di tempat lain' },
  backupsHint: {
    en: 'Whoever runs the server sets BACKUP_DIR to a folder on another disk. This is done once a daily backup has worked.',
    id: 'Pengelola server mengarahkan BACKUP_DIR ke folder di disk lain. Langkah ini selesai setelah pencadangan harian berhasil.',
  },

  openSettings: { en: 'Open Settings', id: 'Buka Pengaturan' },
  addUser: { en: 'Add a user', id: 'Tambah pengguna' },
  addShipment: { en: 'Add a shipment', id: 'Tambah kiriman' },
} satisfies Record<string, Label>;
