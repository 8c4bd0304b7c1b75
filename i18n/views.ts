import type { Label } from '../contract/label';

/** The texts of the tabs above a list, and of its saved views. */
export const VIEW_TEXTS = {
  views: { en: 'Views', id: 'Tampilan' },
  saveView: { en: 'Save view', id: 'Simpan tampilan' },
  editView: { en: 'Edit view', id: 'Ubah tampilan' },
  viewHint: {
    en: 'A view keeps the search, filters, order and columns that the list has now.',
    id: 'Tampilan menyimpan pencarian, filter, urutan, dan kolom daftar saat ini.',
  },
  otherNameHint: { en: 'Another name makes another view.', id: 'Nama lain membuat tampilan baru.' },
  copyHint: {
    en: '%{name} shares this one, so saving makes a copy of your own.',
    id: 'Tampilan ini dibagikan oleh %{name}, sehingga menyimpan membuat salinan milik Anda.',
  },
  shareView: { en: 'Share with colleagues', id: 'Bagikan kepada rekan kerja' },
  sharedBy: { en: 'Shared by %{name}', id: 'Dibagikan oleh %{name}' },
  confirmReplace: { en: 'Replace your view "%{name}"?', id: 'Ganti tampilan "%{name}" milik Anda?' },
  replace: { en: 'Replace', id: 'Ganti' },
  confirmRemove: { en: 'Delete the view "%{name}"?', id: 'Hapus tampilan "%{name}"?' },
} satisfies Record<string, Label>;
