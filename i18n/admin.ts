import { labelText, type Label, type Language } from '../contract/label';
import { ACCOUNT_TEXTS } from './admin/accounts';
import { SHIPMENT_TEXTS } from './admin/shipments';

/** The admin's own texts. Those of a resource stand in its schema. `%{name}` is filled in. */
export const ADMIN_TEXTS = {
  ...ACCOUNT_TEXTS,
  ...SHIPMENT_TEXTS,

  // Spreadsheets
  export: { en: 'Export', id: 'Ekspor' },
  import: { en: 'Import', id: 'Impor' },
  xlsx: 'Excel (.xlsx)',
  csv: 'CSV',
  done: { en: 'Done', id: 'Selesai' },
  merge: { en: 'Merge', id: 'Gabungkan' },

  // The shell
  loginTitle: { en: 'Login to Dashboard', id: 'Masuk ke Dasbor' },
  username: { en: 'Username', id: 'Nama Pengguna' },
  password: { en: 'Password', id: 'Kata Sandi' },
  showPassword: { en: 'Show what is typed', id: 'Tampilkan yang diketik' },
  login: { en: 'Login', id: 'Masuk' },
  logout: { en: 'Sign out', id: 'Keluar', mixed: 'Keluar' },
  dashboard: { en: 'Dashboard', id: 'Dasbor' },
  loading: { en: 'Loading...', id: 'Memuat...' },
  toggleMenu: { en: 'Toggle the menu', id: 'Buka atau tutup menu' },
  mainMenu: { en: 'Main menu', id: 'Menu utama' },
  breadcrumb: { en: 'Breadcrumb', id: 'Jejak halaman' },
  skipToContent: { en: 'Skip to content', id: 'Langsung ke isi' },
  noScreens: {
    en: 'Your role opens no screen yet. Ask an administrator for permissions.',
    id: 'Peran Anda belum membuka layar apa pun. Mintalah izin kepada administrator.',
  },
  crashed: { en: 'This screen could not be shown.', id: 'Layar ini tidak dapat ditampilkan.' },

  waiting: { en: '%{count} new', id: '%{count} baru' },
  language: { en: 'Language', id: 'Bahasa' },
  darkTheme: { en: 'Dark theme', id: 'Tema gelap' },

  // The account
  account: { en: 'My Account', id: 'Akun Saya' },
  profile: { en: 'Profile', id: 'Profil' },
  changePassword: { en: 'Change Password', id: 'Ubah Kata Sandi' },
  currentPassword: { en: 'Current password', id: 'Kata sandi saat ini' },
  newPassword: { en: 'New password', id: 'Kata sandi baru' },
  repeatPassword: { en: 'New password again', id: 'Ulangi kata sandi baru' },
  passwordsDiffer: { en: 'The two are not the same.', id: 'Keduanya tidak sama.' },
  passwordEndsSessions: {
    en: 'You will be signed out on every other device.',
    id: 'Anda akan keluar dari semua perangkat lain.',
  },
  passwordChanged: { en: 'Password changed', id: 'Kata sandi berhasil diubah' },

  // The dashboard
  year: { en: 'Year', id: 'Tahun' },
  total: 'Total',
  totalOfAll: {
    en: 'Of all matching rows, on every page',
    id: 'Dari semua baris yang cocok, di semua halaman',
  },
  totalByStatus: { en: 'Shipments by Status', id: 'Kiriman per Status', mixed: 'Shippment Total By Status' },
  totalByMonth: { en: 'Shipments by Month', id: 'Kiriman per Bulan', mixed: 'Shippment Total' },
  byDeparture: {
    en: 'Shipments count in the year and month of their ETD.',
    id: 'Kiriman dihitung pada tahun dan bulan ETD-nya.',
  },

  // The permissions of a role
  editRolePermission: { en: 'Edit Role Permission', id: 'Ubah Izin Peran' },
  permissions: { en: 'Permissions', id: 'Izin' },
  view: { en: 'View', id: 'Lihat' },
  create: { en: 'Create', id: 'Tambah' },
  update: { en: 'Update', id: 'Ubah' },
  otherGroups: { en: 'Other', id: 'Lainnya' },
  alsoOpens: { en: '%{actions}: also for %{names}', id: '%{actions}: juga untuk %{names}' },
  holdsEverything: {
    en: 'This role always holds every permission.',
    id: 'Peran ini selalu memiliki semua izin.',
  },
  onlyOwnPermissions: {
    en: 'You can give only the permissions that you hold.',
    id: 'Anda hanya dapat memberikan izin yang Anda miliki.',
  },

  // Printing
  print: { en: 'Print', id: 'Cetak' },
  printedAt: { en: 'Printed %{at}', id: 'Dicetak %{at}' },
  nothingToPrint: { en: 'No data available to print.', id: 'Tidak ada data untuk dicetak.' },
  printBlocked: {
    en: 'The browser blocked the print window. Allow pop-ups for this site, and try again.',
    id: 'Peramban memblokir jendela cetak. Izinkan pop-up untuk situs ini, lalu coba lagi.',
  },
  delivery: { en: 'Delivery', id: 'Pengantaran' },

  // Errors and confirmations
  sessionExpired: {
    en: 'Your session has expired',
    id: 'Sesi telah kedaluwarsa',
    mixed: 'Session telah kadaluwarsa',
  },
  forbidden: { en: "You don't have permission", id: 'Anda tidak memiliki izin' },
  offline: {
    en: 'The server cannot be reached. Check the connection and try again.',
    id: 'Server tidak dapat dihubungi. Periksa koneksi lalu coba lagi.',
  },
  notFound: { en: 'Record not found', id: 'Data tidak ditemukan', mixed: 'Data tidak ditemukan' },
  created: { en: 'Record added', id: 'Berhasil menambahkan data', mixed: 'Berhasil menambahkan data' },
  saved: { en: 'Record saved', id: 'Data berhasil disimpan', mixed: 'Data berhasil disimpan' },
  deleted: { en: 'Record deleted', id: 'Berhasil menghapus data', mixed: 'Berhasil menghapus data' },
  tryAgain: { en: 'Try again', id: 'Coba lagi' },
  close: { en: 'Close', id: 'Tutup' },
  back: { en: 'Back', id: 'Kembali' },
  confirmDelete: {
    en: 'Delete for good?',
    id: 'Hapus data secara permanen?',
    mixed: 'Hapus data secara permanen?',
  },
  alsoDeleted: { en: 'Also deleted: %{names}', id: 'Ikut terhapus: %{names}' },
  everyChild: { en: 'their %{name} records', id: 'semua data %{name} miliknya' },
  yesDelete: { en: 'Yes, delete', id: 'Ya, Hapus', mixed: 'Ya, Hapus' },
  dismiss: { en: 'Cancel', id: 'Batal', mixed: 'Batal' },
  someRefused: { en: '%{deleted} deleted, %{refused} refused', id: '%{deleted} dihapus, %{refused} ditolak' },

  // Lists
  add: { en: 'Add', id: 'Tambah', mixed: 'Tambah' },
  edit: { en: 'Edit', id: 'Ubah' },
  delete: { en: 'Delete', id: 'Hapus' },
  detail: 'Detail',
  detailOf: { en: '%{name} Detail', id: 'Detail %{name}' },
  action: { en: 'Action', id: 'Aksi' },
  search: { en: 'Search', id: 'Cari' },
  clearSearch: { en: 'Clear the search', id: 'Hapus pencarian' },
  reorder: { en: 'Reorder', id: 'Atur Urutan' },
  moveUp: { en: 'Move %{name} up', id: 'Naikkan %{name}' },
  moveDown: { en: 'Move %{name} down', id: 'Turunkan %{name}' },
  columns: { en: 'Columns', id: 'Kolom' },
  selectAll: { en: 'Select all', id: 'Pilih semua' },
  selectRow: { en: 'Select %{name}', id: 'Pilih %{name}' },
  selected: { en: '%{count} selected', id: '%{count} dipilih' },
  selectMatching: { en: 'Select all %{count} that match', id: 'Pilih semua %{count} yang cocok' },
  tooManyToSelect: {
    en: 'At most %{limit} can be selected. Narrow the list with the search or a filter.',
    id: 'Paling banyak %{limit} dapat dipilih. Persempit daftar dengan pencarian atau filter.',
  },
  clearSelection: { en: 'Clear the selection', id: 'Batalkan pilihan' },
  noData: { en: 'No data available', id: 'Tidak ada data' },
  noDataAdd: {
    en: 'Use "%{add}" to make the first one.',
    id: 'Gunakan "%{add}" untuk membuat yang pertama.',
  },
  noDataFiltered: {
    en: 'Nothing matches the search and filters.',
    id: 'Tidak ada yang cocok dengan pencarian dan filter.',
  },
  noDataInTab: { en: 'Nothing belongs in this view now.', id: 'Saat ini tidak ada data di tampilan ini.' },
  lookInAll: { en: 'Look in All', id: 'Cari di Semua' },
  listOf: { en: '%{list} of %{name}', id: '%{list} milik %{name}' },
  sortAndFilter: { en: 'Sort and filter by column', id: 'Urutkan dan saring per kolom' },
  showing: {
    en: 'Showing %{from} to %{to} of %{total} entries',
    id: 'Menampilkan %{from} sampai %{to} dari %{total} data',
  },
  pageSize: { en: 'Rows per page', id: 'Baris per halaman' },
  pages: { en: 'Pages of %{name}', id: 'Halaman %{name}' },
  page: { en: 'Page %{page}', id: 'Halaman %{page}' },
  firstPage: { en: 'First page', id: 'Halaman pertama' },
  previousPage: { en: 'Previous page', id: 'Halaman sebelumnya' },
  nextPage: { en: 'Next page', id: 'Halaman berikutnya' },
  lastPage: { en: 'Last page', id: 'Halaman terakhir' },

  // Filters
  filter: 'Filter',
  filterBy: { en: 'Filter by %{name}', id: 'Saring menurut %{name}' },
  filterPanel: { en: 'Filters', id: 'Filter' },
  filtersInUse: { en: 'In use', id: 'Sedang dipakai' },
  reset: { en: 'Reset', id: 'Atur Ulang' },
  condition: { en: 'Condition', id: 'Kondisi' },
  value: { en: 'Value', id: 'Nilai' },
  all: { en: 'All', id: 'Semua' },
  true: { en: 'True', id: 'Benar' },
  false: { en: 'False', id: 'Salah' },
  contain: { en: 'Contain', id: 'Mengandung' },
  not_contain: { en: 'Not contain', id: 'Tidak mengandung' },
  equal: { en: 'Equal', id: 'Sama dengan' },
  not_equal: { en: 'Not equal', id: 'Tidak sama dengan' },
  start_with: { en: 'Starts with', id: 'Diawali' },
  end_with: { en: 'Ends with', id: 'Diakhiri' },
  greater_than: { en: 'Greater than', id: 'Lebih dari' },
  greater_than_equal: { en: 'Greater than or equal', id: 'Lebih dari atau sama dengan' },
  less_than: { en: 'Less than', id: 'Kurang dari' },
  less_than_equal: { en: 'Less than or equal', id: 'Kurang dari atau sama dengan' },
  is_null: { en: 'Is null', id: 'Kosong' },
  is_not_null: { en: 'Is not null', id: 'Tidak kosong' },

  // Forms
  addTitle: { en: 'Add %{name}', id: 'Tambah %{name}', mixed: 'Tambah %{name}' },
  editTitle: { en: 'Edit %{name}', id: 'Ubah %{name}' },
  save: { en: 'Save', id: 'Simpan', mixed: 'Simpan' },
  savePage: { en: 'Save', id: 'Simpan' },
  cancel: { en: 'Cancel', id: 'Batal' },
  confirmDiscard: { en: 'Discard what you typed?', id: 'Buang yang sudah diketik?' },
  yesDiscard: { en: 'Discard', id: 'Buang' },
  keepEditing: { en: 'Keep editing', id: 'Lanjut mengisi' },
  reload: { en: 'Load their version', id: 'Muat versi mereka' },
  unsaved: { en: 'Unsaved changes', id: 'Belum disimpan' },
  notSaved: { en: 'Your changes have not been saved.', id: 'Perubahan Anda belum tersimpan.' },
  reapply: { en: 'Reapply my changes', id: 'Terapkan ulang perubahan saya' },
  conflictTitle: { en: 'You both changed the same thing', id: 'Anda berdua mengubah hal yang sama' },
  conflictHint: {
    en: 'Choose what to keep. All other changes, theirs and yours, are kept.',
    id: 'Pilih yang akan disimpan. Semua perubahan lain, milik mereka dan milik Anda, tetap disimpan.',
  },
  checkAgain: {
    en: 'Nothing is saved yet. The form now has their changes, which affect %{names}. Check it, and save again.',
    id: 'Belum ada yang disimpan. Formulir kini memuat perubahan mereka, yang memengaruhi %{names}. Periksa, lalu simpan lagi.',
  },
  yourValue: { en: '%{name} (you)', id: '%{name} (Anda)' },
  combine: { en: 'Combine both', id: 'Gabungkan keduanya' },
  rowRemoved: { en: '(removed)', id: '(dihapus)' },
  leftEmpty: { en: '(empty)', id: '(kosong)' },
  none: { en: 'None', id: 'Tidak ada' },
  noOptions: { en: 'Nothing found', id: 'Tidak ditemukan' },
  nothingChosen: {
    en: '"%{typed}" was not taken for %{name}. Choose from the list.',
    id: '"%{typed}" tidak dipakai untuk %{name}. Pilih dari daftar.',
  },
  notAnAmount: { en: 'Type a number such as %{example}.', id: 'Ketik angka seperti %{example}.' },
  thousandsOrDecimals: {
    en: 'For thousands, type %{thousands}. Decimals can have at most %{scale} digits.',
    id: 'Untuk ribuan, ketik %{thousands}. Desimal paling banyak %{scale} digit.',
  },
  notANumber: { en: 'Type a number.', id: 'Ketik sebuah angka.' },
  notADay: { en: 'Type a whole day that exists.', id: 'Ketik tanggal lengkap yang ada.' },
  open: { en: 'Open', id: 'Buka' },
  clear: { en: 'Clear', id: 'Kosongkan' },
  removeEntry: { en: 'Remove %{name}', id: 'Hapus %{name}' },
  time: { en: 'Time (%{zone})', id: 'Jam (%{zone})' },
  inFuture: { en: 'This time has not come yet.', id: 'Waktu ini belum tiba.' },
  alsoOn: { en: 'Also on %{ids}', id: 'Juga ada di %{ids}' },
  keepPassword: { en: 'Leave it empty to keep the current one', id: 'Biarkan kosong agar tidak berubah' },
  passwordRule: { en: 'At least %{length} characters', id: 'Minimal %{length} karakter' },
  pickColor: { en: 'Pick from the palette', id: 'Pilih dari palet' },
  iconList: { en: 'Icon list', id: 'Daftar ikon' },

  // Files
  chooseFile: { en: 'Choose file', id: 'Pilih berkas' },
  chooseImage: { en: 'Choose image', id: 'Pilih gambar' },
  takePhoto: { en: 'Take photo', id: 'Ambil foto' },
  fileName: { en: 'File name', id: 'Nama berkas' },
  uploading: { en: 'Uploading %{name}', id: 'Mengunggah %{name}' },
  fileTooLarge: {
    en: '"%{name}" is larger than the limit of %{mib} MiB.',
    id: '"%{name}" melebihi batas %{mib} MiB.',
  },
  uploaded: {
    en: 'Evidence added',
    id: 'Berhasil menambahkan evidence',
    mixed: 'Berhasil menambahkan evidence',
  },
  fileAdded: { en: 'File added', id: 'Berkas ditambahkan' },
  download: { en: 'Download', id: 'Unduh' },
  downloadFile: { en: 'Download %{name}', id: 'Unduh %{name}' },
  previewFile: { en: 'Preview %{name}', id: 'Lihat %{name}' },
  downloaded: { en: 'Downloaded', id: 'Berhasil diunduh', mixed: 'Download Berhasil' },
  downloadFailed: { en: 'The download failed', id: 'Gagal mengunduh', mixed: 'Download Gagal' },
  noSuchFile: { en: 'File not found', id: 'Berkas tidak ditemukan', mixed: 'File tidak ditemukan' },

  // Shipments
  transactionCreate: { en: 'Transaction Create', id: 'Buat Transaksi' },
  transactionUpdate: { en: 'Transaction Update', id: 'Ubah Transaksi' },
  status: 'Status',
  currentStatus: { en: 'Current', id: 'Terkini' },
  noStatus: { en: 'No status yet', id: 'Belum ada status', mixed: 'Belum ada status' },
  published: { en: 'Publishing changed', id: 'Data berhasil dipublish', mixed: 'Data berhasil dipublish' },
  publishOf: { en: 'Publish %{name}', id: 'Terbitkan %{name}' },
  trackingPage: { en: 'Tracking page', id: 'Halaman pelacakan' },
  downloadEvidence: { en: 'Download Evidence', id: 'Unduh Bukti' },
  confirmDownload: { en: 'Download Evidence?', id: 'Unduh bukti?' },
  yesDownload: { en: 'Yes, download', id: 'Ya, Unduh', mixed: 'Ya, Download' },
  noEvidence: { en: 'No evidence', id: 'Tidak ada bukti', mixed: 'Tidak ada Evidence' },
} satisfies Record<string, Label>;

export type TextKey = keyof typeof ADMIN_TEXTS;

/** A text in a language other than the user's, as on a print for a customer. */
export function adminText(language: Language, key: TextKey, values: Record<string, string> = {}): string {
  return labelText(ADMIN_TEXTS[key], language).replace(
    /%\{(\w+)\}/g,
    (_, name: string) => values[name] ?? '',
  );
}
