import type { Language } from '../contract/label';

/** The texts of a customer's own page. */

const ENGLISH = {
  shipments: 'Shipments',
  yourShipments: 'Your shipments',
  prompt: 'PO, B/L, invoice, container',
  search: 'Search',
  lists: 'Lists',
  current: 'Current',
  closed: 'Closed',
  download: 'Download all as Excel',
  open: 'Open',
  recentlyClosed: (days: number) => `Closed in the last ${days} days`,
  resultsFor: (search: string) => `Results for “${search}”`,
  clearSearch: 'Clear the search',
  noneFound: 'No shipment fits. Try a part of the number.',
  noneCurrent: 'Nothing is under way. A new booking shows here once we have published it.',
  noneClosed: 'No shipment is closed yet.',
  noneOnPage: 'The list has ended before this page.',
  andMore: (count: number) => `and ${count} more`,
  noNumber: 'No number yet',
  pages: 'Pages',
  previous: 'Previous',
  next: 'Next',
  pageOf: (page: number, last: number) => `${page} of ${last}`,
  invitation: (customer: string, company: string) =>
    `All shipments of ${customer} with ${company} are on this page. Please keep the link within your company.`,
  deadLink: 'This link no longer works',
  askForNewLink: 'Ask us for a new one, or track by your B/L or invoice number.',
};

const INDONESIAN: typeof ENGLISH = {
  shipments: 'Kiriman',
  yourShipments: 'Kiriman Anda',
  prompt: 'PO, B/L, invoice, kontainer',
  search: 'Cari',
  lists: 'Daftar',
  current: 'Terkini',
  closed: 'Selesai',
  download: 'Unduh semua sebagai Excel',
  open: 'Berjalan',
  recentlyClosed: (days) => `Selesai dalam ${days} hari terakhir`,
  resultsFor: (search) => `Hasil untuk “${search}”`,
  clearSearch: 'Hapus pencarian',
  noneFound: 'Tidak ada kiriman yang cocok. Coba sebagian nomornya.',
  noneCurrent: 'Tidak ada kiriman yang berjalan. Pemesanan baru tampil di sini setelah kami terbitkan.',
  noneClosed: 'Belum ada kiriman yang selesai.',
  noneOnPage: 'Daftar sudah berakhir sebelum halaman ini.',
  andMore: (count) => `dan ${count} lainnya`,
  noNumber: 'Belum ada nomor',
  pages: 'Halaman',
  previous: 'Sebelumnya',
  next: 'Berikutnya',
  pageOf: (page, last) => `${page} dari ${last}`,
  invitation: (customer, company) =>
    `Semua kiriman ${customer} melalui ${company} ada di halaman ini. Mohon tautannya hanya dibagikan di lingkungan perusahaan Anda.`,
  deadLink: 'Tautan ini tidak berlaku lagi',
  askForNewLink: 'Mintalah yang baru kepada kami, atau lacak dengan nomor B/L atau invoice.',
};

export const customerTexts = (language: Language) => (language === 'id' ? INDONESIAN : ENGLISH);
