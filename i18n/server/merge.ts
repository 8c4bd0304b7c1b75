import type { Label } from '../../contract/label';

/** What the server says about merging duplicates. */
export const MERGE_TEXTS = {
  merged: { en: 'The records are merged.', id: 'Data berhasil digabung.' },
  nothingToMerge: {
    en: 'Choose at least one record besides the one to keep.',
    id: 'Pilih setidaknya satu data selain yang dipertahankan.',
  },
  mergeAcrossParents: {
    en: 'These records belong to different records of %{parent}. Merge those first.',
    id: 'Data ini milik %{parent} yang berbeda. Gabungkan itu terlebih dahulu.',
  },
  mergeIntoDescendant: {
    en: '%{id} stands above the record to keep, in %{field}. Change that first.',
    id: '%{id} berada di atas data yang dipertahankan, pada %{field}. Ubah itu terlebih dahulu.',
  },
  mergeConflict: {
    en: '%{resource} %{ids} would become the same, but differ in %{field}. Make them equal or delete one, and merge again.',
    id: '%{resource} %{ids} akan menjadi sama, tetapi %{field} berbeda. Samakan atau hapus salah satu, lalu gabungkan lagi.',
  },
  customerLinkEnds: {
    en: 'The link to the page of "%{name}" stops working.',
    id: 'Tautan halaman "%{name}" tidak berlaku lagi.',
  },
  customerLinkWouldWiden: {
    en: 'The link to the page of "%{name}" stops working, since it would show the shipments of the others too. Send the customer a new one.',
    id: 'Tautan halaman "%{name}" tidak berlaku lagi, karena akan menampilkan kiriman pelanggan lainnya juga. Kirimkan tautan baru kepada pelanggan.',
  },
  customerLinkWidens: {
    en: 'Whoever has the link to the page of "%{name}" then sees the shipments of the others too.',
    id: 'Siapa pun yang memiliki tautan halaman "%{name}" akan melihat kiriman pelanggan lainnya juga.',
  },
  cannotTakeOver: {
    en: 'The record to keep cannot take over the values of the others: %{reasons}',
    id: 'Data yang dipertahankan tidak dapat mengambil alih nilai data lainnya: %{reasons}',
  },
} satisfies Record<string, Label>;
