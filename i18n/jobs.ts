import type { Label } from '../contract/label';

/** The texts of a shipment's Summary, Houses, Documents and Notes cards. They load with its page, and so do not weigh on the first screen. */
export const JOB_TEXTS = {
  summary: { en: 'Summary', id: 'Ringkasan' },

  // Statuses
  confirmOldStatus: { en: 'Is the year right?', id: 'Apakah tahunnya benar?' },
  oldStatusHint: {
    en: '%{when} is long before the ETD, %{etd}.',
    id: '%{when} jauh sebelum ETD, yaitu %{etd}.',
  },
  confirmSameStatus: { en: 'Add "%{status}" again?', id: 'Tambahkan "%{status}" lagi?' },
  sameStatusHint: {
    en: '%{name} has just added it, on %{when}.',
    id: '%{name} baru saja menambahkannya, pada %{when}.',
  },

  // Consolidations
  houses: { en: 'Houses', id: 'House B/L' },
  thisHouse: { en: 'this one', id: 'yang ini' },
  addHouse: { en: 'Add a house to this master', id: 'Tambah house ke master ini' },
  forAll: { en: '%{action} for all', id: '%{action} untuk semua' },
  forHouses: { en: '%{action}: %{count} houses', id: '%{action}: %{count} house' },
  forOneHouse: '%{action}: 1 house',
  confirmEndHold: { en: 'End the hold of %{names}?', id: 'Akhiri penahanan %{names}?' },
  endHoldHint: {
    en: '"%{status}" ends a hold, so a shipment that is still held would leave the Held list.',
    id: '"%{status}" mengakhiri penahanan, sehingga kiriman yang masih tertahan akan hilang dari daftar Tertahan.',
  },
  formerDocumentsHint: {
    en: 'The new party will see the shared documents: %{kinds}.',
    id: 'Pihak baru akan melihat dokumen yang dibagikan: %{kinds}.',
  },
  closedHousesStay: {
    en: 'A status or an ETA for all leaves out the houses that are closed.',
    id: 'Status atau ETA untuk semua tidak berlaku bagi house yang sudah selesai.',
  },

  // Documents and notes
  awaited: { en: 'Awaited', id: 'Ditunggu' },
  awaitedBy: { en: 'Awaited, and needed by %{day}', id: 'Ditunggu, dibutuhkan pada %{day}' },
  noDocuments: { en: 'It has none yet.', id: 'Belum ada dokumen.' },
  addDocumentsInForm: {
    en: 'Add files, and the documents that you are waiting for, under Paperwork in the form.',
    id: 'Tambahkan berkas, dan dokumen yang masih ditunggu, di bagian Kelengkapan Dokumen pada formulir.',
  },
  suratJalan: 'Surat Jalan',
  arrivalNotice: { en: 'Arrival Notice', id: 'Pemberitahuan Kedatangan' },
  leftToWrite: {
    en: 'What you leave empty is a line to fill in by hand.',
    id: 'Yang dikosongkan dicetak sebagai garis untuk diisi dengan tangan.',
  },
  notes: { en: 'Notes', id: 'Catatan Staf' },
  addNote: { en: 'Add note', id: 'Tambah catatan' },
  editNote: { en: 'Edit note', id: 'Ubah catatan' },
  noNotes: { en: 'There are none yet. Only staff see notes.', id: 'Belum ada. Catatan hanya dilihat staf.' },
  editedBy: { en: 'edited by %{name}', id: 'diubah oleh %{name}' },
} satisfies Record<string, Label>;
