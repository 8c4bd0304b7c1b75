import type { Label } from '../../contract/label';
import { MERGE_TEXTS } from './merge';
import { PARAMETER_TEXTS } from './parameters';
import { SPREADSHEET_TEXTS } from './spreadsheets';

/** What the server says. `%{name}` is filled in; `%{field}` is the label of the field in question. */
export const SERVER_TEXTS = {
  ...MERGE_TEXTS,
  ...PARAMETER_TEXTS,
  ...SPREADSHEET_TEXTS,

  // Success
  ok: 'OK',
  created: { en: 'Record added', id: 'Berhasil menambahkan data', mixed: 'Berhasil menambahkan data' },
  saved: { en: 'Record saved', id: 'Data berhasil disimpan', mixed: 'Data berhasil disimpan' },
  deleted: { en: 'Record deleted', id: 'Berhasil menghapus data', mixed: 'Berhasil menghapus data' },
  published: {
    en: 'Publishing changed',
    id: 'Status terbit berhasil diubah',
    mixed: 'Data berhasil dipublish',
  },
  uploaded: {
    en: 'Evidence added',
    id: 'Berhasil menambahkan bukti',
    mixed: 'Berhasil menambahkan evidence',
  },
  signedIn: { en: 'Signed in', id: 'Berhasil masuk' },
  signedOut: { en: 'Signed out', id: 'Berhasil keluar' },
  shipmentFound: { en: 'Shipment found', id: 'Kiriman ditemukan', mixed: 'Shippment berhasil ditemukan' },
  received: { en: 'Message sent successfully', id: 'Pesan berhasil dikirim' },
  passwordChanged: { en: 'Password changed', id: 'Kata sandi berhasil diubah' },

  // Refusals
  sessionExpired: {
    en: 'Your session has expired',
    id: 'Sesi telah kedaluwarsa',
    mixed: 'Session telah kadaluwarsa',
  },
  forbidden: { en: "You don't have permission", id: 'Anda tidak memiliki izin' },
  wrongCredentials: { en: 'The username or password is wrong.', id: 'Nama pengguna atau kata sandi salah.' },
  tooManySignIns: {
    en: 'Too many failed sign-ins. Try again in %{minutes} min.',
    id: 'Terlalu banyak percobaan masuk yang gagal. Coba lagi dalam %{minutes} menit.',
  },
  tooManyLookUps: {
    en: 'Too many tracking look-ups. Try again in %{seconds} s.',
    id: 'Terlalu banyak pelacakan. Coba lagi dalam %{seconds} detik.',
  },
  notFound: { en: 'Record not found', id: 'Data tidak ditemukan', mixed: 'Data tidak ditemukan' },
  noSuchCall: { en: 'There is no call %{method} %{path}.', id: 'Tidak ada panggilan %{method} %{path}.' },
  noSuchFile: { en: 'File not found', id: 'Berkas tidak ditemukan', mixed: 'File tidak ditemukan' },
  shipmentNotFound: { en: 'Shipping Not Found', id: 'Kiriman tidak ditemukan' },
  notLatestEtaChange: {
    en: 'Only the latest change of the ETA can be marked as a correction, and this is not it.',
    id: 'Hanya perubahan ETA terakhir yang dapat ditandai sebagai koreksi, dan ini bukan yang terakhir.',
  },
  noTrackingNumber: {
    en: 'Enter an invoice or B/L number',
    id: 'Masukkan nomor invoice atau B/L',
    mixed: 'Masukan Invoice atau BL Number',
  },
  internalError: { en: 'Internal Server Error', id: 'Terjadi kesalahan pada server' },
  databaseDown: { en: 'The database does not answer.', id: 'Basis data tidak menjawab.' },
  filesDown: {
    en: 'The file storage does not answer. Try again shortly.',
    id: 'Penyimpanan berkas tidak menjawab. Coba lagi sebentar lagi.',
  },
  busy: {
    en: 'The server is busy with other work, so this was not done. Try again shortly.',
    id: 'Server sedang sibuk dengan pekerjaan lain, sehingga ini tidak dijalankan. Coba lagi sebentar lagi.',
  },
  keyReused: {
    en: 'An earlier try was saved after all, with the values that it had then. Check it before you save this one too.',
    id: 'Percobaan sebelumnya ternyata sudah tersimpan, dengan isian saat itu. Periksa dahulu sebelum menyimpan yang ini juga.',
  },
  alreadyStored: {
    en: 'This has already been saved. Reload to see it.',
    id: 'Ini sudah tersimpan. Muat ulang untuk melihatnya.',
  },
  keyTooLong: {
    en: 'Idempotency-Key may have at most %{limit} characters.',
    id: 'Idempotency-Key paling banyak %{limit} karakter.',
  },
  mailNotFailed: {
    en: 'This mail has already been sent, or is no longer needed.',
    id: 'Email ini sudah dikirim, atau tidak diperlukan lagi.',
  },
  mailNotTaken: {
    en: 'The mail server did not take the mail: %{reason}',
    id: 'Server email tidak menerima email ini: %{reason}',
  },
  mailNotConfirmed: {
    en: 'The mail server has not answered in time. The mail may still arrive, and real mail waits longer.',
    id: 'Server email tidak menjawab tepat waktu. Email ini mungkin tetap sampai, dan email sungguhan menunggu lebih lama.',
  },
  testMailSubject: { en: 'Test mail from %{company}', id: 'Email percobaan dari %{company}' },
  testMailBody: {
    en: 'This mail shows that the back office of %{company} can send e-mail. If it came to a spam folder, check the SPF, DKIM and DMARC records of the sending domain.',
    id: 'Email ini menunjukkan bahwa sistem %{company} dapat mengirim email. Jika masuk ke folder spam, periksa catatan SPF, DKIM, dan DMARC domain pengirim.',
  },
  tookTooLong: {
    en: 'This took longer than the server allows, and was stopped.',
    id: 'Ini berjalan lebih lama daripada yang diizinkan server, sehingga dihentikan.',
  },
  tooManyViews: {
    en: 'You have %{limit} views of this list, which is the limit. Remove one first.',
    id: 'Anda sudah memiliki %{limit} tampilan untuk daftar ini, sesuai batasnya. Hapus satu terlebih dahulu.',
  },
  tooManySharedViews: {
    en: '%{limit} views of this list are shared, which is the limit. Remove one first.',
    id: 'Sudah %{limit} tampilan daftar ini yang dibagikan, sesuai batasnya. Hapus satu terlebih dahulu.',
  },
  notYourView: {
    en: 'Only %{name} or an administrator can remove this view.',
    id: 'Hanya %{name} atau administrator yang dapat menghapus tampilan ini.',
  },
  tooManyMessages: {
    en: 'Too many messages. Try again in %{minutes} min.',
    id: 'Terlalu banyak pesan. Coba lagi dalam %{minutes} menit.',
  },
  wrongPassword: { en: 'This is not your current password.', id: 'Ini bukan kata sandi Anda saat ini.' },

  // Requests that cannot be read
  brokenJson: { en: 'The request body is not valid JSON.', id: 'Isi permintaan bukan JSON yang sah.' },
  brokenUpload: {
    en: 'The upload is incomplete or damaged. Send it again.',
    id: 'Unggahan tidak lengkap atau rusak. Kirim ulang.',
  },
  badRequest: { en: 'The request cannot be read: %{reason}', id: 'Permintaan tidak dapat dibaca: %{reason}' },
  bodyNotObject: {
    en: 'The request body must be a JSON object.',
    id: 'Isi permintaan harus berupa objek JSON.',
  },
  bodyTooLarge: {
    en: 'The request body is larger than the limit of %{mib} MiB.',
    id: 'Isi permintaan melebihi batas %{mib} MiB.',
  },
  unsupportedBody: {
    en: 'Send the body as application/json, or as multipart/form-data with a file.',
    id: 'Kirim isi sebagai application/json, atau sebagai multipart/form-data bila ada berkas.',
  },
  badParameter: {
    en: 'The parameter %{name} is not valid: %{reason}.',
    id: 'Parameter %{name} tidak sah: %{reason}.',
  },
  unknownSortColumn: {
    en: 'Cannot sort by "%{name}". Choose one of: %{known}.',
    id: 'Tidak dapat mengurutkan menurut "%{name}". Pilih salah satu: %{known}.',
  },
  unknownFilterField: {
    en: 'Cannot filter by "%{name}". Choose one of: %{known}.',
    id: 'Tidak dapat menyaring menurut "%{name}". Pilih salah satu: %{known}.',
  },
  unsuitedCondition: {
    en: 'The condition %{condition} does not apply to %{name}. Choose one of: %{known}.',
    id: 'Kondisi %{condition} tidak berlaku untuk %{name}. Pilih salah satu: %{known}.',
  },
  listTooLong: {
    en: 'The list has %{total} rows, and the limit is %{limit}. Narrow it with a filter, or read it in pages.',
    id: 'Daftar ini berisi %{total} baris, sedangkan batasnya %{limit}. Persempit dengan filter, atau baca per halaman.',
  },
  tooManyToCompute: {
    en: 'A list can be sorted or filtered by %{fields} only while it has at most %{limit} rows. Narrow it with another filter first.',
    id: 'Daftar hanya dapat diurutkan atau disaring menurut %{fields} bila berisi paling banyak %{limit} baris. Persempit dahulu dengan filter lain.',
  },

  // Fields
  invalid: { en: 'Some fields need correcting.', id: 'Beberapa isian perlu diperbaiki.' },
  required: { en: '%{field} is required.', id: '%{field} wajib diisi.' },
  fixed: { en: '%{field} cannot be changed.', id: '%{field} tidak dapat diubah.' },
  invalidValue: { en: '%{field} is not valid: %{reason}.', id: '%{field} tidak sah: %{reason}.' },
  notText: { en: '%{field} must be text.', id: '%{field} harus berupa teks.' },
  unreadableText: {
    en: '%{field} holds a character that cannot be stored.',
    id: '%{field} memuat karakter yang tidak dapat disimpan.',
  },
  notOneLine: { en: '%{field} must be on one line.', id: '%{field} harus satu baris.' },
  tooLong: {
    en: '%{field} has %{length} characters, and the limit is %{limit}.',
    id: '%{field} berisi %{length} karakter, sedangkan batasnya %{limit}.',
  },
  notEmail: {
    en: '%{field} must be an e-mail address, such as name@example.com.',
    id: '%{field} harus berupa alamat email, misalnya nama@example.com.',
  },
  notEmails: {
    en: '%{field} has "%{value}", which is no e-mail address.',
    id: '%{field} berisi "%{value}", yang bukan alamat email.',
  },
  notPhone: {
    en: '%{field} must be one number, such as 0811 2345 678.',
    id: '%{field} harus berupa satu nomor, misalnya 0811 2345 678.',
  },
  ownText: '%{text}',
  aboutValue: '%{value}: %{warning}',
  forRecords: '%{ids}: %{problem}',
  someGone: {
    en: 'Nothing was changed, because these do not exist: %{ids}.',
    id: 'Tidak ada yang diubah, karena ini tidak ada: %{ids}.',
  },
  restored: { en: 'Record restored', id: 'Data berhasil dipulihkan' },
  notADeletion: { en: 'This entry is no deletion.', id: 'Entri ini bukan penghapusan.' },
  notRestorable: {
    en: 'This has been restored already, or was deleted more than %{days} days ago.',
    id: 'Data ini sudah dipulihkan, atau dihapus lebih dari %{days} hari yang lalu.',
  },
  cannotRestore: { en: 'It cannot be restored. %{reasons}', id: 'Tidak dapat dipulihkan. %{reasons}' },
  restoreFirst: {
    en: 'Its %{field} %{name} is deleted too: restore that first.',
    id: '%{field} %{name} juga terhapus: pulihkan itu terlebih dahulu.',
  },
  codeNeeded: {
    en: 'Enter the code from your authenticator app, or a recovery code.',
    id: 'Masukkan kode dari aplikasi autentikator Anda, atau kode pemulihan.',
  },
  wrongCode: { en: 'The code is wrong, or has been used.', id: 'Kode salah, atau sudah dipakai.' },
  twoFactorRequired: {
    en: 'Your role requires a second factor. Set it up under My Account.',
    id: 'Peran Anda mewajibkan faktor kedua. Pasang di Akun Saya.',
  },
  twoFactorIsOff: { en: 'The second factor is off.', id: 'Faktor kedua tidak aktif.' },
  twoFactorIsOn: {
    en: 'You have a second factor already. Turn it off first.',
    id: 'Anda sudah memiliki faktor kedua. Matikan terlebih dahulu.',
  },
  ownTwoFactor: {
    en: 'Turn off your own second factor under My Account.',
    id: 'Matikan faktor kedua Anda sendiri di Akun Saya.',
  },
  diskFull: {
    en: "The server's disk is full, so nothing was saved. Tell an administrator, and try again once there is room.",
    id: 'Disk server penuh, sehingga tidak ada yang disimpan. Hubungi administrator, lalu coba lagi setelah ada ruang.',
  },
  unsafeFile: {
    en: '"%{name}" is not a document, an image, a mail file or a zip. Programs and web pages are not taken.',
    id: '"%{name}" bukan dokumen, gambar, berkas email, atau zip. Program dan halaman web tidak diterima.',
  },
  mailIsOff: { en: 'E-mail is off on this server.', id: 'Email tidak aktif di server ini.' },
  notDigits: { en: '%{field} may hold digits only.', id: '%{field} hanya boleh berisi angka.' },
  notLink: {
    en: '%{field} must start with https://, http:// or /.',
    id: '%{field} harus diawali https://, http:// atau /.',
  },
  notFramable: {
    en: 'This link opens the map by itself, and cannot be shown inside a page. In Google Maps, choose Share, then "Embed a map", then "Copy HTML", and paste that here. In OpenStreetMap, choose Share, then HTML.',
    id: 'Tautan ini membuka peta tersendiri, dan tidak dapat ditampilkan di dalam halaman. Di Google Maps, pilih Bagikan, lalu "Sematkan peta", lalu "Salin HTML", dan tempel di sini. Di OpenStreetMap, pilih Bagikan, lalu HTML.',
  },
  notEmbed: {
    en: '%{field} must be an https:// address, or an <iframe> snippet with one.',
    id: '%{field} harus berupa alamat https://, atau potongan <iframe> yang memuatnya.',
  },
  notNumber: { en: '%{field} must be a number.', id: '%{field} harus berupa angka.' },
  notInteger: {
    en: '%{field} must be a whole number from %{min} to %{max}.',
    id: '%{field} harus bilangan bulat dari %{min} sampai %{max}.',
  },
  notDecimal: {
    en: '%{field} must be a number such as 1250.50, without separators between its thousands.',
    id: '%{field} harus berupa angka seperti 1250.50, tanpa pemisah ribuan.',
  },
  tooManyDecimals: {
    en: '%{field} can have at most %{limit} decimals.',
    id: '%{field} paling banyak memiliki %{limit} angka desimal.',
  },
  tooManyDigits: {
    en: '%{field} can have at most %{limit} digits.',
    id: '%{field} paling banyak memiliki %{limit} digit.',
  },
  belowMin: { en: '%{field} must be at least %{min}.', id: '%{field} paling sedikit %{min}.' },
  aboveMax: { en: '%{field} must be at most %{max}.', id: '%{field} paling banyak %{max}.' },
  notToggle: { en: '%{field} must be 1 or 0.', id: '%{field} harus 1 atau 0.' },
  notDay: {
    en: '%{field} must be a day that exists, from the year %{first} to %{last}.',
    id: '%{field} harus tanggal yang ada, dari tahun %{first} sampai %{last}.',
  },
  notIsoDay: {
    en: '%{field} must be a day written as YYYY-MM-DD.',
    id: '%{field} harus berupa tanggal dengan format YYYY-MM-DD.',
  },
  notIsoInstant: {
    en: '%{field} must be a day and a time written as YYYY-MM-DD HH:MM.',
    id: '%{field} harus berupa tanggal dan jam dengan format YYYY-MM-DD HH:MM.',
  },
  notInstant: {
    en: '%{field} must be a day and a time that exist.',
    id: '%{field} harus tanggal dan jam yang ada.',
  },
  notColor: {
    en: '%{field} must be a colour such as #0b63ce.',
    id: '%{field} harus berupa warna, misalnya #0b63ce.',
  },
  notChoice: { en: '%{field} must be one of: %{known}.', id: '%{field} harus salah satu dari: %{known}.' },
  notTimeZone: {
    en: '%{field} must be a time zone such as Asia/Jakarta.',
    id: '%{field} harus berupa zona waktu, misalnya Asia/Jakarta.',
  },
  notId: { en: '%{field} must be the id of a record.', id: '%{field} harus berupa id sebuah data.' },
  notList: { en: '%{field} must be a list.', id: '%{field} harus berupa daftar.' },
  notEntry: {
    en: 'Each entry of %{field} must be an object with: %{known}.',
    id: 'Setiap entri %{field} harus berupa objek dengan: %{known}.',
  },
  tooManyEntries: {
    en: '%{field} has %{length} entries, and the limit is %{limit}.',
    id: '%{field} berisi %{length} entri, sedangkan batasnya %{limit}.',
  },
  taken: {
    en: '%{field} "%{value}" is already used by %{id}.',
    id: '%{field} "%{value}" sudah dipakai oleh %{id}.',
  },
  takenTogether: {
    en: '%{id} already has the same %{fields}.',
    id: '%{id} sudah memiliki %{fields} yang sama.',
  },
  repeatedTogether: {
    en: 'Two of these records have the same %{fields}.',
    id: 'Dua dari data ini memiliki %{fields} yang sama.',
  },
  repeated: { en: '%{field} "%{value}" is given twice.', id: '%{field} "%{value}" diberikan dua kali.' },
  unknownReference: {
    en: 'There is no %{field} with the id %{id}. It may have been deleted.',
    id: 'Tidak ada %{field} dengan id %{id}. Mungkin sudah dihapus.',
  },
  inactiveReference: { en: '%{field} "%{name}" is not active.', id: '%{field} "%{name}" tidak aktif.' },
  foreignReference: {
    en: '%{field} "%{name}" belongs to another %{parent}.',
    id: '%{field} "%{name}" milik %{parent} lain.',
  },
  parentInUse: {
    en: '%{field} cannot be changed while other records use this one.',
    id: '%{field} tidak dapat diubah selama data ini dipakai oleh data lain.',
  },
  circularReference: {
    en: '%{field} cannot be this record itself, or one below it.',
    id: '%{field} tidak boleh data ini sendiri atau data di bawahnya.',
  },
  etaBeforeEtd: {
    en: 'ETA cannot be more than one day before ETD.',
    id: 'ETA tidak boleh lebih dari satu hari sebelum ETD.',
  },
  beforeEtd: { en: '%{field} cannot be before ETD.', id: '%{field} tidak boleh sebelum ETD.' },
  etdAfterReturn: {
    en: 'ETD cannot be after the day on which a container was returned.',
    id: 'ETD tidak boleh setelah tanggal pengembalian kontainer.',
  },
  noReturnDay: {
    en: 'Give the day to return it by, or the day on which it was returned.',
    id: 'Isi batas pengembalian, atau tanggal dikembalikan.',
  },
  noContainersOut: {
    en: 'None of these shipments has a container that is still out.',
    id: 'Tidak ada kontainer yang belum dikembalikan pada kiriman ini.',
  },
  noSuchContainer: {
    en: 'None of these shipments has the container "%{number}".',
    id: 'Tidak ada kontainer "%{number}" pada kiriman ini.',
  },
  passwordTooShort: {
    en: '%{field} needs at least %{limit} characters.',
    id: '%{field} minimal %{limit} karakter.',
  },
  passwordTooCommon: {
    en: '%{field} is among the most common ones. Choose another.',
    id: '%{field} ini terlalu umum. Pilih yang lain.',
  },

  // Files
  noFile: {
    en: 'Choose a file. It goes in the multipart field "%{name}".',
    id: 'Pilih sebuah berkas. Tempatnya di isian multipart "%{name}".',
  },
  unexpectedFile: {
    en: 'This record takes no file named "%{name}".',
    id: 'Data ini tidak menerima berkas bernama "%{name}".',
  },
  notMultipart: {
    en: 'Send the file as multipart/form-data.',
    id: 'Kirim berkas sebagai multipart/form-data.',
  },
  uploadTooLarge: {
    en: 'The file is larger than the limit of %{mib} MiB.',
    id: 'Berkas melebihi batas %{mib} MiB.',
  },
  fieldTooLarge: {
    en: 'The form field "%{name}" is longer than any field may be.',
    id: 'Isian "%{name}" terlalu panjang.',
  },
  tooManyFiles: {
    en: 'The limit of files in this call is %{limit}.',
    id: 'Batas jumlah berkas dalam panggilan ini adalah %{limit}.',
  },
  emptyFile: { en: '"%{name}" is empty.', id: '"%{name}" kosong.' },
  fileTooLarge: {
    en: '"%{name}" is larger than the limit of %{mib} MiB.',
    id: '"%{name}" melebihi batas %{mib} MiB.',
  },
  notImage: {
    en: '"%{name}" is not an image that can be read. Use JPEG, PNG, WebP, GIF or SVG.',
    id: '"%{name}" bukan gambar yang dapat dibaca. Gunakan JPEG, PNG, WebP, GIF atau SVG.',
  },
  tooManyPixels: {
    en: '"%{name}" has more than the limit of %{megapixels} megapixels.',
    id: '"%{name}" melebihi batas %{megapixels} megapiksel.',
  },
  unknownUpload: {
    en: '%{field} is not a file that you uploaded for this record. Upload it again.',
    id: '%{field} bukan berkas yang Anda unggah untuk data ini. Unggah ulang.',
  },
  zipTooLarge: {
    en: 'The evidence is larger than the %{mib} MiB that JSON carries. Ask with "Accept: application/zip".',
    id: 'Bukti melebihi %{mib} MiB yang dapat dibawa JSON. Minta dengan "Accept: application/zip".',
  },

  // Rules
  outdated: {
    en: '%{user} changed this record on %{at}, after it was loaded here.',
    id: '%{user} mengubah data ini pada %{at}, setelah dimuat di sini.',
  },
  system: { en: 'The system', id: 'Sistem' },
  inUse: {
    en: '%{record} cannot be deleted, because it is used by %{uses}.',
    id: '%{record} tidak dapat dihapus karena dipakai oleh %{uses}.',
  },
  use: '%{resource} %{ids}',
  useAndMore: { en: '%{resource} %{ids} and %{more} more', id: '%{resource} %{ids} dan %{more} lainnya' },
  beyondOwnPermissions: {
    en: 'This needs a permission that you do not hold: %{names}.',
    id: 'Ini memerlukan izin yang tidak Anda miliki: %{names}.',
  },
  administratorsOnly: {
    en: 'Only an administrator can change administrators or their role.',
    id: 'Hanya administrator yang dapat mengubah administrator atau perannya.',
  },
  lastAdministrator: {
    en: 'This is the last active administrator. Make another one first.',
    id: 'Ini administrator aktif yang terakhir. Buat yang lain terlebih dahulu.',
  },
  administratorRole: {
    en: 'The administrator role always holds every permission, and cannot be deleted.',
    id: 'Peran administrator selalu memiliki semua izin dan tidak dapat dihapus.',
  },
  builtInPermission: {
    en: 'The application checks "%{name}", so it cannot be renamed or deleted.',
    id: 'Aplikasi memeriksa "%{name}", sehingga izin ini tidak dapat diganti nama atau dihapus.',
  },

  // The dashboard
  totalShipments: { en: 'Total Shipments', id: 'Total Kiriman', mixed: 'Total Shippment' },
  inProgress: { en: 'In Progress', id: 'Dalam Proses' },
  closed: { en: 'Closed', id: 'Selesai' },
  unpublished: { en: 'Unpublished', id: 'Belum Terbit', mixed: 'Belum Publish' },
  notSet: { en: 'Not set', id: 'Belum diisi' },
  noStatus: { en: 'No status yet', id: 'Belum ada status', mixed: 'Belum ada status' },
} satisfies Record<string, Label>;
