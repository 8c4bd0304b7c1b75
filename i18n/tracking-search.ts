import type { Language } from '../contract/label';

/** The texts of the page where visitors type a number. */

const ENGLISH = {
  heading: 'Track Your Shipping',
  tips: [
    [
      'By B/L number',
      'It stands at the top of your bill of lading or air waybill. Spaces, dashes and capitals make no difference.',
    ],
    [
      'By invoice number',
      'Type the whole number from the commercial invoice. If it travels in several shipments, you choose among them.',
    ],
    [
      'Share the answer',
      'The result has an address of its own. Send it on, and it opens with the latest status.',
    ],
  ],
};

const INDONESIAN: typeof ENGLISH = {
  heading: 'Lacak Kiriman Anda',
  tips: [
    [
      'Dengan nomor B/L',
      'Nomornya ada di bagian atas bill of lading atau air waybill. Spasi, tanda hubung, dan huruf besar tidak berpengaruh.',
    ],
    [
      'Dengan nomor invoice',
      'Ketik nomor lengkap dari commercial invoice. Jika dikirim dalam beberapa kiriman, Anda dapat memilihnya.',
    ],
    [
      'Bagikan hasilnya',
      'Hasil pelacakan memiliki alamat sendiri. Teruskan alamatnya, dan status terbaru akan tampil.',
    ],
  ],
};

export const searchTexts = (language: Language) => (language === 'id' ? INDONESIAN : ENGLISH);
