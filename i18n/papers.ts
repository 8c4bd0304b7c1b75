import type { Language } from '../contract/label';

/** The texts of the surat jalan and the arrival notice. */

const ENGLISH = {
  suratJalan: 'Surat Jalan (Delivery Note)',
  arrivalNotice: 'Arrival Notice',
  number: 'Number',
  date: 'Date',
  deliverTo: 'Deliver To',
  vehicle: 'Vehicle',
  driver: 'Driver',
  sender: 'Sender',
  receiver: 'Receiver',
  nameAndSignature: 'Name and signature',
  receivedInGoodOrder: 'The receiver confirms that these goods were received complete and in good order.',
  ourReference: 'Our Reference',
  vesselAndVoyage: 'Vessel and Voyage',
  greeting: (consignee: string) => `Dear ${consignee},`,
  onItsWay: 'The cargo below is on its way to you.',
  hasArrived: 'The cargo below has arrived.',
  pleaseCollect:
    'Please have the documents ready in good time. Storage and demurrage may be charged after the last free day.',
};

const INDONESIAN: typeof ENGLISH = {
  suratJalan: 'Surat Jalan',
  arrivalNotice: 'Pemberitahuan Kedatangan',
  number: 'Nomor',
  date: 'Tanggal',
  deliverTo: 'Dikirim Kepada',
  vehicle: 'Kendaraan',
  driver: 'Sopir',
  sender: 'Pengirim',
  receiver: 'Penerima',
  nameAndSignature: 'Nama dan tanda tangan',
  receivedInGoodOrder:
    'Penerima menyatakan bahwa barang di atas telah diterima dengan lengkap dan dalam keadaan baik.',
  ourReference: 'Referensi Kami',
  vesselAndVoyage: 'Kapal dan Voyage',
  greeting: (consignee) => `Kepada Yth. ${consignee},`,
  onItsWay: 'Muatan berikut sedang dalam perjalanan menuju Anda.',
  hasArrived: 'Muatan berikut telah tiba.',
  pleaseCollect:
    'Mohon siapkan dokumen tepat waktu. Biaya penumpukan dan demurrage dapat dikenakan setelah hari bebas terakhir.',
};

export const paperTexts = (language: Language) => (language === 'id' ? INDONESIAN : ENGLISH);
