import type { Label } from '../../contract/label';

/** What the server says about imports and exports. */
export const SPREADSHEET_TEXTS = {
  imported: { en: 'The file is imported.', id: 'Berkas berhasil diimpor.' },
  previewed: {
    en: 'This is a preview. Nothing is stored yet.',
    id: 'Ini pratinjau. Belum ada yang disimpan.',
  },
  notImported: {
    en: 'The file has errors, so nothing was stored.',
    id: 'Berkas berisi kesalahan, sehingga tidak ada yang disimpan.',
  },
  importUndone: {
    en: 'The import is undone, but for the records that are listed as kept.',
    id: 'Impor dibatalkan, kecuali untuk data yang tercantum sebagai dipertahankan.',
  },
  cancelled: { en: 'It was cancelled.', id: 'Dibatalkan.' },

  // Files that cannot be read
  isPdf: {
    en: 'This is a PDF. Open the spreadsheet that it was made from, and save that as .xlsx or CSV.',
    id: 'Ini berkas PDF. Buka spreadsheet asalnya, lalu simpan sebagai .xlsx atau CSV.',
  },
  isOldWorkbook: {
    en: 'This is an old .xls workbook. Open it in Excel and save it as .xlsx or CSV.',
    id: 'Ini buku kerja .xls lama. Buka di Excel, lalu simpan sebagai .xlsx atau CSV.',
  },
  isProtectedWorkbook: {
    en: 'This workbook is protected by a password. Open it in Excel and save it as .xlsx without one, or as CSV.',
    id: 'Buku kerja ini dilindungi kata sandi. Buka di Excel, lalu simpan sebagai .xlsx tanpa kata sandi, atau sebagai CSV.',
  },
  isNoSpreadsheet: {
    en: 'This kind of file cannot be imported. Open it in a spreadsheet and save it as .xlsx or CSV.',
    id: 'Jenis berkas ini tidak dapat diimpor. Buka di spreadsheet, lalu simpan sebagai .xlsx atau CSV.',
  },
  damagedWorkbook: {
    en: 'The workbook is damaged or incomplete. Open it in Excel and save it as .xlsx again.',
    id: 'Buku kerja rusak atau tidak lengkap. Buka di Excel, lalu simpan ulang sebagai .xlsx.',
  },
  brokenQuotes: {
    en: 'A quotation mark in row %{row} is not closed where its cell ends. Mend it, or save the file as .xlsx.',
    id: 'Tanda kutip di baris %{row} tidak ditutup di akhir selnya. Perbaiki, atau simpan berkas sebagai .xlsx.',
  },
  noRows: { en: 'The file has no rows.', id: 'Berkas tidak berisi baris.' },
  noSuchSheet: {
    en: 'There is no sheet "%{name}". Choose one of: %{known}.',
    id: 'Tidak ada lembar "%{name}". Pilih salah satu: %{known}.',
  },
  tooManyRows: {
    en: 'The file has more than the limit of %{limit} rows. Split it.',
    id: 'Berkas melebihi batas %{limit} baris. Pecah menjadi beberapa berkas.',
  },
  tooManyCells: {
    en: 'The file has more than the limit of %{columns} columns or %{cells} cells.',
    id: 'Berkas melebihi batas %{columns} kolom atau %{cells} sel.',
  },
  tooManyParts: {
    en: 'The file is a zip with more than the limit of %{limit} parts.',
    id: 'Berkas ini adalah zip dengan lebih dari batas %{limit} bagian.',
  },
  unpacksTooLarge: {
    en: 'The workbook unpacks to more than the limit of %{mib} MiB.',
    id: 'Isi buku kerja melebihi batas %{mib} MiB setelah dibongkar.',
  },
  tooManyForSheet: {
    en: 'The list has %{total} rows, and a sheet holds %{limit}. Export it as CSV, or narrow it.',
    id: 'Daftar ini berisi %{total} baris, sedangkan satu lembar memuat %{limit}. Ekspor sebagai CSV, atau persempit.',
  },

  // Columns
  unknownImportField: {
    en: 'Nothing can be imported as "%{name}". Choose one of: %{known}.',
    id: 'Tidak ada isian "%{name}" yang dapat diimpor. Pilih salah satu: %{known}.',
  },
  noSuchColumn: { en: 'The file has no column "%{name}".', id: 'Berkas tidak memiliki kolom "%{name}".' },
  noColumnFor: {
    en: '%{field} is required. Choose its column, or a value for all rows.',
    id: '%{field} wajib diisi. Pilih kolomnya, atau satu nilai untuk semua baris.',
  },
  secondColumn: {
    en: 'This column is not imported, because another one is already %{field}.',
    id: 'Kolom ini tidak diimpor, karena %{field} sudah diambil dari kolom lain.',
  },
  whichColumn: {
    en: 'Several columns could be %{field}. Choose the one to import.',
    id: 'Beberapa kolom bisa berarti %{field}. Pilih satu yang akan diimpor.',
  },
  hiddenColumn: {
    en: 'This column is hidden, so it is not imported. To import it, choose it by hand.',
    id: 'Kolom ini tersembunyi, sehingga tidak diimpor. Untuk mengimpornya, pilih secara manual.',
  },
  whichYear: {
    en: 'Dates such as "%{value}" have no year. In which year do the rows begin?',
    id: 'Tanggal seperti "%{value}" tidak bertahun. Pada tahun berapa baris-baris ini dimulai?',
  },
  overNewYear: {
    en: 'Some rows begin late in the year and some early, and all are taken to begin in %{year}. If the sheet runs over the new year, write the year in those dates.',
    id: 'Sebagian baris dimulai di akhir tahun dan sebagian di awal, dan semuanya dianggap dimulai pada %{year}. Jika lembar melewati tahun baru, tulis tahun pada tanggal itu.',
  },
  whichDateOrder: {
    en: 'Is "%{value}" day first or month first? No date in the file shows it.',
    id: 'Apakah "%{value}" diawali tanggal atau bulan? Tidak ada tanggal di berkas yang menunjukkannya.',
  },
  bothDateOrders: {
    en: 'Are the dates day first or month first? "%{mdy}" is month first, but "%{dmy}" in row %{row} is day first.',
    id: 'Apakah tanggal diawali hari atau bulan? "%{mdy}" diawali bulan, tetapi "%{dmy}" di baris %{row} diawali hari.',
  },
  whichDecimalMark: {
    en: 'Does "%{value}" have thousands or decimals? No number in the file shows it.',
    id: 'Apakah "%{value}" berisi ribuan atau desimal? Tidak ada angka di berkas yang menunjukkannya.',
  },
  bothDecimalMarks: {
    en: 'Do the numbers have a decimal point or a decimal comma? "%{point}" has a point, but "%{comma}" in row %{row} has a comma.',
    id: 'Apakah desimal ditulis dengan titik atau koma? "%{point}" memakai titik, tetapi "%{comma}" di baris %{row} memakai koma.',
  },
  doubtedDecimalMark: {
    en: 'Does "%{value}" have thousands or decimals? In "%{other}", the same mark stands before decimals.',
    id: 'Apakah "%{value}" memakai ribuan atau desimal? Pada "%{other}", tanda yang sama mendahului desimal.',
  },
  roundedToScale: {
    en: '%{field} has more decimals than its cells show. They are rounded to %{scale}.',
    id: '%{field} memiliki lebih banyak angka desimal daripada yang tampak di selnya. Angka dibulatkan menjadi %{scale} desimal.',
  },
  maybeSwapped: {
    en: 'Some dates are text and some are date cells. The spreadsheet may have swapped day and month in cells such as %{value}.',
    id: 'Sebagian tanggal berupa teks dan sebagian sel tanggal. Spreadsheet mungkin menukar hari dan bulan pada sel seperti %{value}.',
  },
  garbledText: {
    en: 'Some letters look garbled, as they do when files in two encodings were joined. Correct them, or import each file by itself.',
    id: 'Ada huruf yang tampak rusak, seperti saat berkas dengan dua pengodean digabung. Perbaiki, atau impor tiap berkas tersendiri.',
  },
  serialDate: {
    en: '%{field} has numbers without a date format. They are read as a spreadsheet counts days.',
    id: '%{field} berisi angka tanpa format tanggal. Angka itu dibaca menurut hitungan hari spreadsheet.',
  },

  // Cells
  cutCell: {
    en: '%{field} was too long for Excel, so the export cut it. Use a CSV export, or leave this column out.',
    id: '%{field} terlalu panjang untuk Excel, sehingga terpotong saat diekspor. Gunakan ekspor CSV, atau hilangkan kolom ini.',
  },
  errorCell: {
    en: '%{field} is the error %{value}, not a value. Mend its formula and save again.',
    id: '%{field} berisi galat %{value}, bukan nilai. Perbaiki rumusnya lalu simpan ulang.',
  },
  roundedNumber: {
    en: 'A spreadsheet has rounded %{field} to %{value}, and its last digits are lost. Format the column as text and enter it again.',
    id: 'Spreadsheet membulatkan %{field} menjadi %{value}, dan angka terakhirnya hilang. Format kolom sebagai teks lalu isi ulang.',
  },
  becameDate: {
    en: 'A spreadsheet has turned %{field} into the date %{value}. Format the column as text and enter it again.',
    id: 'Spreadsheet mengubah %{field} menjadi tanggal %{value}. Format kolom sebagai teks lalu isi ulang.',
  },
  firstPhone: {
    en: 'This has several numbers. Only the first, %{value}, is stored.',
    id: 'Ini berisi beberapa nomor. Hanya yang pertama, %{value}, yang disimpan.',
  },
  zerosKept: {
    en: 'This has lost its first zeros, so %{value} is kept.',
    id: 'Nol di depannya hilang, sehingga %{value} dipertahankan.',
  },
  unreadableDate: {
    en: '%{field} "%{value}" cannot be read as a date. Write it as 17/08/2026 or 2026-08-17.',
    id: '%{field} "%{value}" tidak dapat dibaca sebagai tanggal. Tulis seperti 17/08/2026 atau 2026-08-17.',
  },
  dateRange: {
    en: '%{field} "%{value}" looks like a range of days, which is no date. Write the one day that is expected.',
    id: '%{field} "%{value}" tampak seperti rentang hari, bukan tanggal. Tulis satu hari yang diperkirakan.',
  },
  unlikelyYear: {
    en: 'The year %{year} is unlikely for a shipment. Check the dates that have it.',
    id: 'Tahun %{year} tidak lazim untuk kiriman. Periksa tanggal yang memuatnya.',
  },
  unlikelyVoyage: {
    en: 'The ETA is %{days} days after the ETD, which is unlikely. Check both dates.',
    id: 'ETA %{days} hari setelah ETD, dan itu tidak lazim. Periksa kedua tanggal.',
  },
  placeholder: {
    en: '"%{value}" is read as an empty cell, here and in the rest of the file.',
    id: '"%{value}" dibaca sebagai sel kosong, di sini dan di seluruh berkas.',
  },
  dittoMarks: {
    en: 'Ditto marks, such as sda and idem, are read as the cell above them.',
    id: 'Tanda ulang, seperti sda dan idem, dibaca sebagai sel di atasnya.',
  },
  dittoWithoutCell: {
    en: '%{value} stands for the cell above it, but no row above has a value there. Write the value.',
    id: '%{value} berarti sel di atasnya, tetapi baris di atas tidak berisi nilai di sana. Tulis nilainya.',
  },
  struckText: {
    en: 'Text that is struck out is left out of this cell.',
    id: 'Teks yang dicoret di sel ini tidak diimpor.',
  },
  unclearPair: {
    en: 'This cell does not show which part is which of: %{fields}. Write both, with " / " between them.',
    id: 'Sel ini tidak menunjukkan bagian mana untuk: %{fields}. Tulis keduanya, dipisahkan " / ".',
  },
  doubtfulList: {
    en: '"%{value}" is read as %{items}. To part two numbers, put a comma and a space between them. To keep one whole, put it in quotation marks.',
    id: '"%{value}" dibaca sebagai %{items}. Untuk memisahkan dua nomor, beri koma dan spasi. Agar satu nomor tetap utuh, apit dengan tanda kutip.',
  },
  severalNumbers: {
    en: '%{field} "%{value}" has several numbers, and a shipment has one. Give each its own row, or keep only one.',
    id: '%{field} "%{value}" berisi beberapa nomor, sedangkan satu kiriman hanya punya satu. Beri masing-masing barisnya, atau sisakan satu.',
  },
  moreThanContainer: {
    en: '"%{value}" has more than container numbers and their sizes. Move the rest, such as a seal, to a column of its own.',
    id: '"%{value}" berisi lebih dari nomor kontainer dan ukurannya. Pindahkan sisanya, misalnya segel, ke kolom tersendiri.',
  },
  sizesByOrder: {
    en: 'The sizes "%{value}" are given to the containers in the order in which both are written.',
    id: 'Ukuran "%{value}" diberikan kepada kontainer menurut urutan penulisannya.',
  },
  sizesNotPlaced: {
    en: '"%{value}" does not say which container has which size, so it is taken as the equipment booked.',
    id: '"%{value}" tidak menunjukkan ukuran tiap kontainer, sehingga dianggap peralatan yang dipesan.',
  },
  sealsNotPlaced: {
    en: "This has more seals than the row's %{count} containers. Give each container's seals a line of their own in the cell.",
    id: 'Segel di sini lebih banyak daripada %{count} kontainer baris ini. Tulis segel tiap kontainer di barisnya sendiri di dalam sel.',
  },
  fewerSeals: {
    en: "This has fewer seals than the row's %{count} containers, so they go to the first ones.",
    id: 'Segel di sini lebih sedikit daripada %{count} kontainer baris ini, sehingga diberikan kepada yang pertama.',
  },
  nameAboveAddress: {
    en: 'Where an address stands under a name, the lines above it are taken as the name.',
    id: 'Jika ada alamat di bawah nama, baris di atasnya dianggap nama.',
  },
  amountOfSomeRows: {
    en: 'The record has more containers or invoices than these rows, so its %{field} stays as it is.',
    id: 'Data ini memiliki lebih banyak kontainer atau invoice daripada baris-baris ini, sehingga %{field} tidak diubah.',
  },
  amountsAdded: {
    en: '%{field} differs between the %{count} rows of this record, so the amounts are added up.',
    id: '%{field} berbeda di %{count} baris data ini, sehingga nilainya dijumlahkan.',
  },
  unreadableNumber: {
    en: '%{field} "%{value}" cannot be read as a number. Write only the amount, as in 1250.50 or 1.250,50.',
    id: '%{field} "%{value}" tidak dapat dibaca sebagai angka. Tulis jumlahnya saja, seperti 1250.50 atau 1.250,50.',
  },
  otherDecimalMark: {
    en: '%{field} "%{value}" has another decimal mark than the one chosen for this file.',
    id: '%{field} "%{value}" memakai tanda desimal yang berbeda dari yang dipilih untuk berkas ini.',
  },
  otherCurrency: {
    en: '%{field} "%{value}" is not in %{currency}. Convert it, or correct the format of its cell.',
    id: '%{field} "%{value}" bukan dalam %{currency}. Konversikan, atau perbaiki format selnya.',
  },
  fewerAmounts: {
    en: 'This lists fewer amounts than the row has entries. Put a comma and a space between two amounts.',
    id: 'Jumlah angka di sini kurang dari entri baris ini. Pisahkan dua angka dengan koma dan spasi.',
  },
  oneDayForAll: {
    en: 'This one day is taken for all %{count} entries of the row. If it is for only some, give each its own line in the cell.',
    id: 'Satu tanggal ini dipakai untuk %{count} entri baris ini. Jika hanya untuk sebagian, beri setiap entri barisnya sendiri di dalam sel.',
  },
  amountCountedOnce: {
    en: '%{field} stands on several rows of one record. It is taken once, as the total, and not added up.',
    id: '%{field} tercantum di beberapa baris satu data. Nilainya diambil sekali sebagai total, dan tidak dijumlahkan.',
  },
  referenceStays: {
    en: 'The shipment also has %{numbers}, which stays. If this number corrects it, remove it in the form.',
    id: 'Kiriman ini juga memiliki %{numbers}, yang tetap ada. Jika nomor ini koreksinya, hapus di formulir.',
  },
  noSuchDay: {
    en: '%{field} "%{value}" is no day that exists.',
    id: '%{field} "%{value}" bukan tanggal yang ada.',
  },
  notYesOrNo: {
    en: '%{field} "%{value}" must be yes or no.',
    id: '%{field} "%{value}" harus Ya atau Tidak.',
  },
  unknownName: { en: 'There is no %{field} "%{name}".', id: 'Tidak ada %{field} "%{name}".' },
  didYouMean: {
    en: 'There is no %{field} "%{name}". Did you mean %{alike}?',
    id: 'Tidak ada %{field} "%{name}". Apakah maksud Anda %{alike}?',
  },
  newButAlike: {
    en: '%{field} "%{name}" is added as new. Did you mean %{alike}?',
    id: '%{field} "%{name}" ditambahkan sebagai data baru. Apakah maksud Anda %{alike}?',
  },
  mayNotCreateName: {
    en: 'There is no %{field} "%{name}", and you don\'t have permission to create it.',
    id: 'Tidak ada %{field} "%{name}", dan Anda tidak memiliki izin untuk membuatnya.',
  },
  ambiguousName: {
    en: 'Several records have this %{field}. Write one of these instead: %{ids}.',
    id: 'Beberapa data memiliki %{field} ini. Tulis salah satu dari: %{ids}.',
  },

  // Rows
  row: { en: 'row %{row}', id: 'baris %{row}' },
  fileRow: { en: 'Row', id: 'Baris' },
  reason: { en: 'Reason', id: 'Alasan' },
  notARecord: {
    en: '"%{text}" is taken for a title or a note, and is not imported.',
    id: '"%{text}" dianggap judul atau catatan, dan tidak diimpor.',
  },
  struckRow: {
    en: 'This row is struck out, so it is not imported.',
    id: 'Baris ini dicoret, sehingga tidak diimpor.',
  },
  hiddenRows: {
    en: 'Hidden or filtered rows are not imported. There are %{count}: %{rows}.',
    id: 'Baris yang tersembunyi atau tersaring tidak diimpor. Ada %{count}: %{rows}.',
  },
  continuedRows: {
    en: 'A row that only lists more, such as another container or invoice, is added to the record above it.',
    id: 'Baris yang hanya menambah isi daftar, seperti kontainer atau invoice lain, digabung ke data di atasnya.',
  },
  copiedWithId: {
    en: 'Row %{row} has this ID too, with another %{field}. If one of them is a new record, clear its ID.',
    id: 'Baris %{row} juga memiliki ID ini, dengan %{field} lain. Jika salah satunya data baru, kosongkan ID-nya.',
  },
  idOfAnother: {
    en: 'This row differs so much from %{id} that it looks like another shipment. If it is a new one, clear the ID. If it is a correction, make it in the form.',
    id: 'Baris ini sangat berbeda dari %{id}, sehingga tampak seperti kiriman lain. Jika kiriman baru, kosongkan ID-nya. Jika koreksi, lakukan di formulir.',
  },
  wordAsKey: {
    en: 'Row %{row} has the same word here, which is no number, and another ETD. Write the number, or leave the cell empty.',
    id: 'Baris %{row} berisi kata yang sama di sini, yang bukan nomor, dengan ETD lain. Tulis nomornya, atau kosongkan sel.',
  },
  mergedAway: {
    en: 'This was merged into %{id}, so the row is left out.',
    id: 'Ini telah digabung ke %{id}, sehingga baris dilewati.',
  },
  totalOrPart: {
    en: "%{field} in the record's first row is the sum of its other rows. Is it the total, or one more part? Leave only the total.",
    id: '%{field} di baris pertama data ini sama dengan jumlah baris lainnya. Apakah itu total, atau satu bagian lagi? Sisakan totalnya saja.',
  },
  keyAdded: {
    en: 'This row is taken for %{id}, which had no %{field} yet.',
    id: 'Baris ini dianggap %{id}, yang belum memiliki %{field}.',
  },
  takenFor: {
    en: 'This row is taken for %{id}, "%{name}".',
    id: 'Baris ini dianggap %{id}, "%{name}".',
  },
  moreCells: {
    en: 'This row reaches column %{column}, past the headings. A cell may hold a separator without quotation marks around it.',
    id: 'Baris ini sampai kolom %{column}, melewati judul kolom. Mungkin ada sel berisi pemisah tanpa tanda kutip.',
  },
  noKey: {
    en: 'One of these is needed to tell which record a row is: %{fields}.',
    id: 'Salah satu dari ini diperlukan untuk mengenali data pada baris: %{fields}.',
  },
  unknownId: {
    en: '%{id} is not a record here, so the row is matched by its other columns.',
    id: '%{id} bukan data di sini, sehingga baris dicocokkan menurut kolom lainnya.',
  },
  severalMatches: {
    en: 'This matches several records: %{ids}. Add an ID column to say which.',
    id: 'Ini cocok dengan beberapa data: %{ids}. Tambahkan kolom ID untuk memilih.',
  },
  sameRecord: { en: 'Row %{row} is already this record.', id: 'Baris %{row} sudah merupakan data ini.' },
  firstRowWins: {
    en: '%{field} differs from row %{row} of the same record, which is the one that counts.',
    id: '%{field} berbeda dari baris %{row} pada data yang sama. Baris itu yang dipakai.',
  },
  usedElsewhere: {
    en: 'This %{field} is also on %{where}, for another %{other}.',
    id: '%{field} ini juga ada di %{where}, untuk %{other} lain.',
  },
  skippedWith: { en: 'It is one record with row %{row}.', id: 'Satu data dengan baris %{row}.' },
  mayNotUpdate: {
    en: "This record exists with another %{field}, and you don't have permission to update it.",
    id: 'Data ini sudah ada dengan %{field} lain, dan Anda tidak memiliki izin untuk mengubahnya.',
  },
  changedSinceExport: {
    en: '%{user} changed this record on %{at}, after this file was exported. Export it again.',
    id: '%{user} mengubah data ini pada %{at}, setelah berkas ini diekspor. Ekspor ulang.',
  },
  mayNotAddStatus: {
    en: "You don't have permission to add a status.",
    id: 'Anda tidak memiliki izin untuk menambah status.',
  },
  storedAndHidden: {
    en: "This record exists, and is left as it is. You don't have permission to view or update it.",
    id: 'Data ini sudah ada, dan dibiarkan apa adanya. Anda tidak memiliki izin untuk melihat atau mengubahnya.',
  },
  idOfHidden: {
    en: "You don't have permission to view or update the record with this ID. To add a new one, leave the ID empty.",
    id: 'Anda tidak memiliki izin untuk melihat atau mengubah data dengan ID ini. Untuk menambah data baru, kosongkan ID.',
  },
  statusIsExpected: {
    en: 'The status is dated in the future, so customers see it as expected until then.',
    id: 'Status bertanggal di masa depan, sehingga sampai saat itu pelanggan melihatnya sebagai perkiraan.',
  },
  otherConsigneesAddress: {
    en: "This is not an address of the shipment's consignee. Whoever tracks the shipment will see it.",
    id: 'Ini bukan alamat penerima kiriman ini. Siapa pun yang melacak kiriman ini akan melihatnya.',
  },
  mayBeStored: {
    en: "You don't have permission to view these records, so every row counts as new here. The import leaves out those that exist.",
    id: 'Anda tidak memiliki izin untuk melihat data ini, sehingga di sini semua baris dihitung baru. Impor melewati yang sudah ada.',
  },
  linkEnds: {
    en: "This changes a party, so the shipment's private link ends. Its own e-mail addresses get the new one: take out any of the former party.",
    id: 'Ini mengganti salah satu pihak, sehingga tautan pribadi kiriman tidak berlaku lagi. Alamat email kiriman ini menerima tautan baru: hapus yang milik pihak lama.',
  },
  otherDayAtPort: {
    en: "A time without an offset is read on the company's clock, so at this port it is %{at}. For the port's own time, add its offset, as in 2026-12-21T10:00-08:00.",
    id: 'Waktu tanpa selisih zona dibaca menurut jam perusahaan, sehingga di pelabuhan ini menjadi %{at}. Untuk waktu setempat, tambahkan selisihnya, seperti 2026-12-21T10:00-08:00.',
  },
  statusDatedEta: {
    en: 'A status without a date is dated on the ETA, and customers are told that day. Give the real one in a Status Date column.',
    id: 'Status tanpa tanggal diberi tanggal ETA, dan hari itulah yang dilihat pelanggan. Isi tanggal sebenarnya di kolom Tanggal Status.',
  },
  statusDatedNow: {
    en: 'The status has no date and the ETA is still to come, so it is dated now.',
    id: 'Status tidak bertanggal dan ETA belum tiba, sehingga diberi waktu sekarang.',
  },
  looksLike: {
    en: 'This is added as new, but looks like %{ids}.',
    id: 'Ini ditambahkan sebagai data baru, tetapi mirip dengan %{ids}.',
  },
  matchedWithout: {
    en: 'This row has no %{field}, and is taken for %{id}, which has one.',
    id: 'Baris ini tanpa %{field}, dan dianggap %{id}, yang memilikinya.',
  },
  notCurrentStatus: {
    en: 'The shipment has a later status, which stays the current one.',
    id: 'Kiriman memiliki status yang lebih baru, yang tetap menjadi status terkini.',
  },

  // Undoing an import
  importTooOld: {
    en: 'An import can be undone for %{days} days, and this one is older.',
    id: 'Impor dapat dibatalkan selama %{days} hari, dan impor ini sudah lebih lama.',
  },
  importAlreadyUndone: {
    en: 'This import has already been undone.',
    id: 'Impor ini sudah dibatalkan.',
  },
  changedSinceImport: {
    en: '%{user} changed it on %{at}, after the import.',
    id: '%{user} mengubahnya pada %{at}, setelah impor.',
  },
  childChangedSinceImport: {
    en: '%{user} changed its %{resource} %{id} on %{at}, after the import.',
    id: '%{user} mengubah %{resource} %{id} miliknya pada %{at}, setelah impor.',
  },
  laterEntryInHistory: {
    en: 'It was changed after the import, as its history shows.',
    id: 'Data ini diubah setelah impor, seperti terlihat di riwayatnya.',
  },
  undoNeedsDelete: {
    en: 'Undoing this import needs the permission to delete %{resource}.',
    id: 'Membatalkan impor ini memerlukan izin menghapus %{resource}.',
  },
  undoNeedsUpdate: {
    en: 'Undoing this import needs the permission to update %{resource}.',
    id: 'Membatalkan impor ini memerlukan izin mengubah %{resource}.',
  },
  deletedSinceImport: {
    en: 'It has been deleted since the import.',
    id: 'Data ini telah dihapus setelah impor.',
  },
  hasOtherChild: {
    en: 'Deleting it would also delete its %{resource} %{id}.',
    id: 'Menghapusnya juga akan menghapus %{resource} %{id} miliknya.',
  },
  cannotGoBack: {
    en: 'Its former values can no longer be stored: %{reasons}',
    id: 'Nilai lamanya tidak dapat disimpan lagi: %{reasons}',
  },
} satisfies Record<string, Label>;
