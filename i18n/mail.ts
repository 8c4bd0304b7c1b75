import type { Language } from '../contract/label';

/** The texts of the mail that customers get, and of the pages that its links lead to. */

const shipments = (count: number) =>
  `${count.toLocaleString('en')} ${count === 1 ? 'shipment' : 'shipments'}`;

const ENGLISH = {
  yourShipment: 'Your shipment',
  updateOn: (count: number) => `Update on ${shipments(count)}`,
  followAt: 'Follow it at',
  track: 'Track this shipment',
  trackAny: 'Track a shipment',
  seeAll: 'See all your shipments',
  weeklyReport: 'Weekly report',
  openShipments: (count: number) => `${shipments(count)} open`,
  asOf: (customer: string, day: string) => `${customer}, as of ${day}`,
  andMore: (count: number) => `And ${count.toLocaleString('en')} more on your page.`,
  toUnsubscribe: 'To get no more of these mails:',
  unsubscribe: 'Unsubscribe',
  updates: 'Shipment updates',
  subscribed: (company: string) => `${company} e-mails you when the status or ETA of your shipments changes.`,
  unsubscribed: 'You are unsubscribed',
  noMoreMail: (company: string) => `${company} will send you no more shipment updates by e-mail.`,
  subscribeAgain: 'Get them again',
  brokenLink: 'This link does not work',
  askForNewLink: 'It may be incomplete, or it has been withdrawn. Ask us for a new one.',
  tryAgain: 'Please try again shortly',
};

const INDONESIAN: typeof ENGLISH = {
  yourShipment: 'Kiriman Anda',
  updateOn: (count) => `Kabar terbaru ${count.toLocaleString('id')} kiriman`,
  followAt: 'Lacak di',
  track: 'Lacak kiriman ini',
  trackAny: 'Lacak kiriman',
  seeAll: 'Lihat semua kiriman Anda',
  weeklyReport: 'Laporan mingguan',
  openShipments: (count) => `${count.toLocaleString('id')} kiriman berjalan`,
  asOf: (customer, day) => `${customer}, per ${day}`,
  andMore: (count) => `Dan ${count.toLocaleString('id')} lainnya di halaman Anda.`,
  toUnsubscribe: 'Untuk berhenti menerima email ini:',
  unsubscribe: 'Berhenti berlangganan',
  updates: 'Kabar kiriman',
  subscribed: (company) => `${company} mengirim email saat status atau ETA kiriman Anda berubah.`,
  unsubscribed: 'Anda sudah berhenti berlangganan',
  noMoreMail: (company) => `${company} tidak lagi mengirim kabar kiriman lewat email.`,
  subscribeAgain: 'Berlangganan lagi',
  brokenLink: 'Tautan ini tidak berlaku',
  askForNewLink: 'Mungkin tidak lengkap, atau sudah dicabut. Mintalah tautan baru kepada kami.',
  tryAgain: 'Silakan coba lagi sebentar lagi',
};

export const mailTexts = (language?: Language) => (language === 'id' ? INDONESIAN : ENGLISH);
