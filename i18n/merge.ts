import type { Label } from '../contract/label';

/** The texts of the merge dialog, which load with it. */
export const MERGE_TEXTS = {
  mergeTitle: { en: 'Merge %{name}', id: 'Gabungkan %{name}' },
  whichToKeep: { en: 'Which one do you keep?', id: 'Mana yang dipertahankan?' },
  mergeHint: {
    en: 'The others are deleted, and imports take their names for this one. Each shipment keeps its private link. A merge cannot be undone.',
    id: 'Yang lain dihapus, dan impor mengenali namanya sebagai data ini. Tautan pribadi tiap kiriman tetap berlaku. Penggabungan tidak dapat dibatalkan.',
  },
  keepLink: { en: 'Keep the customer’s link working', id: 'Pertahankan tautan pelanggan' },
  moved: { en: 'Moves to it', id: 'Dipindahkan ke sini' },
  folded: { en: 'Is equal, and folds together', id: 'Sama, dan digabung' },
  taken: { en: 'It takes over', id: 'Diambil alih' },
  dropped: { en: 'Is dropped, since it has its own', id: 'Dibuang, karena sudah ada isinya' },
  repeated: {
    en: 'May be entered twice, so check these afterwards',
    id: 'Mungkin tercatat dua kali, periksa setelahnya',
  },
  nothingMoves: { en: 'Nothing refers to the others.', id: 'Tidak ada yang merujuk ke data lainnya.' },
} satisfies Record<string, Label>;
