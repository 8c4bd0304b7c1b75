import type { Label } from '../contract/label';

/** The texts of the Settings page. Those of each setting stand with its group. */
export const SETTINGS_TEXTS = {
  otherSettings: { en: 'Other', id: 'Lainnya' },
  preview: { en: 'Preview', id: 'Pratinjau' },
  openWebsite: { en: 'Open the website', id: 'Buka situs web' },
  changedMeanwhile: {
    en: '%{name} has changed this meanwhile, to "%{value}". Save again to replace that.',
    id: '%{name} baru saja mengubahnya menjadi "%{value}". Simpan lagi untuk menggantinya.',
  },
  replacedMeanwhile: {
    en: '%{name} has changed this meanwhile. Save again to replace that.',
    id: '%{name} baru saja mengubahnya. Simpan lagi untuk menggantinya.',
  },
  isRequired: { en: '%{name} is required.', id: '%{name} wajib diisi.' },
  atMost: { en: 'It can be at most %{max}.', id: 'Paling banyak %{max}.' },
  showChecklist: { en: 'Show Getting Started', id: 'Tampilkan Langkah Awal' },
  someNotSaved: {
    en: 'The settings in red are not saved. The others are.',
    id: 'Pengaturan yang berwarna merah belum tersimpan. Yang lain sudah.',
  },
} satisfies Record<string, Label>;
