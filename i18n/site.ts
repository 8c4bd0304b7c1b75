import type { Language } from '../contract/label';

/** The texts around the pages that have a language, and those of the tracking box. Every visitor loads these. */

const ENGLISH = {
  home: 'Home',
  services: 'Services',
  process: 'Business Process',
  partners: 'Partners',
  trackingSearch: 'Tracking',
  contact: 'Contact Us',
  quote: 'Ask for a quote',
  skip: 'Skip to content',
  staffLogin: 'Staff login',
  language: 'Language',
  prompt: 'Invoice or BL Number',
  track: 'Track',
};

const INDONESIAN: typeof ENGLISH = {
  home: 'Beranda',
  services: 'Layanan',
  process: 'Proses Bisnis',
  partners: 'Mitra',
  trackingSearch: 'Pelacakan',
  contact: 'Hubungi Kami',
  quote: 'Minta penawaran',
  skip: 'Langsung ke isi',
  staffLogin: 'Masuk staf',
  language: 'Bahasa',
  prompt: 'Nomor Invoice atau BL',
  track: 'Lacak',
};

export const siteTexts = (language: Language) => (language === 'id' ? INDONESIAN : ENGLISH);
