import { en, type ServerCatalogue } from './en';

export const mixed: ServerCatalogue = {
  ...en,
  created: 'Berhasil menambahkan data',
  saved: 'Data berhasil disimpan',
  deleted: 'Berhasil menghapus data',
  published: 'Data berhasil dipublish',
  uploaded: 'Berhasil menambahkan evidence',
  shipmentFound: 'Shippment berhasil ditemukan',
  sessionExpired: 'Session telah kadaluwarsa',
  notFound: 'Data tidak ditemukan',
  noSuchFile: 'File tidak ditemukan',
  noTrackingNumber: 'Masukan Invoice atau BL Number',
};
