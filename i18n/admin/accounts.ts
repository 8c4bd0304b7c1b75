import type { Label } from '../../contract/label';

/** The admin's texts about history, backups and the safety of accounts. */
export const ACCOUNT_TEXTS = {
  // History
  historyOf: { en: 'History of %{name}', id: 'Riwayat %{name}' },
  what: { en: 'What', id: 'Aksi' },
  kindOfRecord: { en: 'Kind of record', id: 'Jenis data' },
  from: { en: 'From', id: 'Sejak' },
  until: { en: 'Until', id: 'Hingga' },
  nobody: { en: 'No user', id: 'Tanpa pengguna' },
  changed: { en: 'changed', id: 'diubah' },
  added: { en: 'Added: %{names}', id: 'Ditambah: %{names}' },
  removed: { en: 'Removed: %{names}', id: 'Dicabut: %{names}' },
  restore: { en: 'Restore', id: 'Pulihkan' },
  restored: { en: 'Record restored', id: 'Data berhasil dipulihkan' },
  restoredUser: {
    en: 'This user is inactive and has no password. Edit the user to set a password and make them active.',
    id: 'Pengguna ini tidak aktif dan tidak memiliki kata sandi. Ubah penggunanya untuk memberi kata sandi dan mengaktifkannya.',
  },
  noPassword: {
    en: 'This user has no password, and cannot sign in until you set one.',
    id: 'Pengguna ini tidak memiliki kata sandi, dan tidak dapat masuk sampai Anda memberinya.',
  },
  did_create: { en: 'Created', id: 'Dibuat' },
  did_update: { en: 'Changed', id: 'Diubah' },
  did_delete: { en: 'Deleted', id: 'Dihapus' },
  did_restore: { en: 'Restored', id: 'Dipulihkan' },
  did_import: { en: 'Imported', id: 'Diimpor' },
  did_undo_import: { en: 'Import undone', id: 'Impor dibatalkan' },
  did_merge: { en: 'Merged', id: 'Digabung' },
  did_sign_in: { en: 'Signed in', id: 'Masuk' },
  did_sign_in_failed: { en: 'Failed sign-in', id: 'Gagal masuk' },
  did_two_factor_on: { en: 'Second factor on', id: 'Faktor kedua aktif' },
  did_two_factor_off: { en: 'Second factor off', id: 'Faktor kedua nonaktif' },
  did_recovery_codes_made: { en: 'New recovery codes', id: 'Kode pemulihan baru' },
  did_token_made: { en: 'API token made', id: 'Token API dibuat' },
  did_token_ended: { en: 'API token ended', id: 'Token API diakhiri' },

  // Backups
  backup_failed: { en: 'The last daily backup failed.', id: 'Pencadangan harian terakhir gagal.' },
  backup_old: {
    en: 'The last backup is more than two days old.',
    id: 'Cadangan terakhir berumur lebih dari dua hari.',
  },
  lastBackup: { en: 'The last good one is from %{at}.', id: 'Cadangan baik terakhir dibuat pada %{at}.' },

  // The second factor
  secondFactor: { en: 'Second Factor', id: 'Faktor Kedua' },
  secondFactor_off: {
    en: 'Signing in can also ask for a code from an authenticator app on your phone.',
    id: 'Saat masuk, Anda juga dapat dimintai kode dari aplikasi autentikator di ponsel.',
  },
  secondFactor_on: {
    en: 'Signing in asks for a code from your authenticator app.',
    id: 'Saat masuk, Anda dimintai kode dari aplikasi autentikator.',
  },
  secondFactor_required: {
    en: 'Your role requires a second factor. Set it up to go on.',
    id: 'Peran Anda mewajibkan faktor kedua. Pasang untuk melanjutkan.',
  },
  setUp: { en: 'Set up', id: 'Pasang' },
  turnOff: { en: 'Turn off', id: 'Matikan' },
  scanSecret: {
    en: 'Scan this with your authenticator app, or type the key into it. Then enter the code that it shows.',
    id: 'Pindai dengan aplikasi autentikator Anda, atau ketik kuncinya. Lalu masukkan kode yang ditampilkannya.',
  },
  code: { en: 'Code', id: 'Kode' },
  confirm: { en: 'Confirm', id: 'Konfirmasi' },
  recoveryCodes: {
    en: 'Keep these recovery codes somewhere safe. Each signs you in once without your phone, and they are shown only now.',
    id: 'Simpan kode pemulihan ini di tempat aman. Masing-masing dapat dipakai sekali tanpa ponsel, dan hanya ditampilkan sekarang.',
  },
  codesLeft: { en: 'Unused recovery codes: %{count}.', id: 'Kode pemulihan yang belum dipakai: %{count}.' },
  copyCodes: { en: 'Copy the codes', id: 'Salin kode' },
  renewCodes: { en: 'New recovery codes', id: 'Kode pemulihan baru' },
  resetSecondFactor: { en: 'Reset second factor', id: 'Atur ulang faktor kedua' },
  resetHint: {
    en: 'They are signed out, and their password alone signs them in until they set up a new one.',
    id: 'Pengguna ini dikeluarkan, dan dapat masuk dengan kata sandi saja sampai memasang yang baru.',
  },

  // Sessions and tokens
  sessions: { en: 'Sessions', id: 'Sesi' },
  thisBrowser: { en: 'This browser', id: 'Peramban ini' },
  lastUsed: { en: 'Last used %{at}', id: 'Terakhir dipakai %{at}' },
  endedAt: { en: 'Ended %{at}', id: 'Berakhir %{at}' },
  tokens: { en: 'API Tokens', id: 'Token API' },
  tokensHint: {
    en: 'A token lets a script or an accounting system do all that you may do, until you revoke it.',
    id: 'Token memungkinkan skrip atau sistem akuntansi melakukan semua yang boleh Anda lakukan, sampai Anda mencabutnya.',
  },
  tokenName: { en: 'Name of the token', id: 'Nama token' },
  makeToken: { en: 'Make a token', id: 'Buat token' },
  tokenMade: {
    en: 'Copy it now. It is not shown again.',
    id: 'Salin sekarang. Token tidak ditampilkan lagi.',
  },
  tokensEnd: {
    en: 'Deactivating this user ends these API tokens: %{names}',
    id: 'Menonaktifkan pengguna ini mengakhiri token API berikut: %{names}',
  },
  tokensEnded: {
    en: 'These API tokens have ended: %{names}',
    id: 'Token API berikut telah berakhir: %{names}',
  },
} satisfies Record<string, Label>;
