import type { Label } from '../contract/label';

/** The texts of the dashboard. */
export const DASHBOARD_TEXTS = {
  // Each reason for attention, under its key
  overdue: { en: 'ETA past, and not arrived', id: 'ETA lewat, belum tiba' },
  held: { en: 'Stopped on the way', id: 'Terhenti di perjalanan' },
  quiet: { en: 'No status for %{days} days', id: 'Tanpa status selama %{days} hari' },
  free_time: {
    en: 'Ends within %{days} days, or is over',
    id: 'Berakhir dalam %{days} hari, atau sudah lewat',
  },
  detention: {
    en: 'An empty is due within %{days} days, or late',
    id: 'Kontainer kosong jatuh tempo dalam %{days} hari, atau terlambat',
  },
  documents: { en: 'Awaited, and due', id: 'Masih ditunggu, dan jatuh tempo' },

  allIsWell: { en: 'No shipment needs attention.', id: 'Tidak ada kiriman yang perlu perhatian.' },
  yours: { en: 'Yours', id: 'Milik Anda' },
  seeAll: { en: 'See all %{count}', id: 'Lihat semua %{count}' },
  arrivals: { en: 'Arriving This Week', id: 'Tiba Minggu Ini' },
  noArrivals: { en: 'Nothing more arrives this week.', id: 'Tidak ada lagi yang tiba minggu ini.' },
  nextWeek: { en: 'Next week', id: 'Minggu depan' },
  figures: { en: 'The Year in Figures', id: 'Angka Setahun' },
} satisfies Record<string, Label>;
