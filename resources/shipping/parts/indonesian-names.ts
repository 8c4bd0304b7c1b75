import { text } from '../../define';

/** What customers who read Indonesian are told in place of a record's name. */
export const nameIndonesian = () =>
  text({
    label: { en: 'Indonesian Name', id: 'Nama Indonesia' },
    help: { en: 'For customers who read Indonesian.', id: 'Untuk pelanggan berbahasa Indonesia.' },
    search: true,
    extra: true,
  });

/** Those of the starter statuses, details, methods and cargo types, by their English names. */
export const INDONESIAN_NAMES: Record<string, string> = {
  'Booking Confirmed': 'Pemesanan Dikonfirmasi',
  'Cargo Received': 'Muatan Kami Terima',
  'Export Customs': 'Kepabeanan Ekspor',
  Rolled: 'Ditunda',
  Departed: 'Berangkat',
  Transshipment: 'Alih Muat',
  Arrived: 'Tiba',
  'Import Customs': 'Kepabeanan Impor',
  'Customs Released': 'Selesai Kepabeanan',
  'On Delivery': 'Sedang Diantar',
  Delivered: 'Diterima',
  'On Hold': 'Tertahan',
  Cancelled: 'Dibatalkan',
  'Shipping instruction received': 'Instruksi pengiriman diterima',
  'Picked up': 'Sudah dijemput',
  'Stuffing done': 'Stuffing selesai',
  'PEB submitted': 'PEB diajukan',
  'NPE issued': 'NPE terbit',
  'Moved to a later vessel': 'Dipindahkan ke kapal berikutnya',
  Loaded: 'Sudah dimuat',
  Sailed: 'Kapal berlayar',
  Flown: 'Diterbangkan',
  'Arrived at hub': 'Tiba di tempat transit',
  'Left hub': 'Meninggalkan tempat transit',
  Berthed: 'Kapal sandar',
  Discharged: 'Sudah dibongkar',
  'PIB submitted': 'PIB diajukan',
  'Duties paid': 'Bea dan pajak dibayar',
  'Jalur Hijau': 'Jalur Hijau',
  'SPPB issued': 'SPPB terbit',
  'DO collected': 'DO sudah diambil',
  'Left the terminal': 'Keluar dari terminal',
  'Proof of delivery signed': 'Bukti terima ditandatangani',
  'Jalur Merah (customs inspection)': 'Jalur Merah (pemeriksaan fisik)',
  'Documents missing': 'Dokumen belum lengkap',
  'Sea FCL': 'Laut FCL',
  'Sea LCL': 'Laut LCL',
  Air: 'Udara',
  Land: 'Darat',
  General: 'Umum',
  Refrigerated: 'Berpendingin',
  'Dangerous Goods': 'Barang Berbahaya',
  Oversized: 'Ukuran Berlebih',
  Bulk: 'Curah',
};

/** Gives each starter record its Indonesian name. */
export function withIndonesianNames<Starter extends { name: string }>(starters: Record<string, Starter>) {
  return Object.fromEntries(
    Object.entries(starters).map(([key, starter]) => [
      key,
      { ...starter, name_indonesian: INDONESIAN_NAMES[starter.name] },
    ]),
  );
}
