import type { Label } from '../contract/label';

/** The texts of the report's page. They load with it. */
export const REPORT_TEXTS = {
  from: { en: 'ETD From', id: 'ETD Sejak' },
  until: { en: 'ETD Until', id: 'ETD Hingga' },
  groupBy: { en: 'Group By', id: 'Kelompokkan Menurut' },
  chartOf: { en: 'Chart Of', id: 'Grafik' },
  largestOnly: { en: 'The chart shows the 15 largest.', id: 'Grafik menampilkan 15 yang terbesar.' },
  empty: {
    en: 'No shipment has its ETD in this period.',
    id: 'Tidak ada kiriman dengan ETD dalam periode ini.',
  },
  endsBeforeStart: { en: 'It cannot be before the start.', id: 'Tidak boleh sebelum tanggal mulai.' },
  method: {
    en: 'Cancelled shipments are left out. On time means arrived no later than planned, and the plan is the ETA when the shipment was first published. The share is of the shipments that have arrived. A container that the houses of one master share counts once.',
    id: 'Kiriman yang dibatalkan tidak dihitung. Tepat waktu berarti tiba tidak lebih lambat dari rencana, yaitu ETA saat kiriman pertama kali terbit. Persentasenya dari kiriman yang sudah tiba. Kontainer yang dipakai bersama oleh beberapa house dalam satu master dihitung sekali.',
  },
} satisfies Record<string, Label>;
