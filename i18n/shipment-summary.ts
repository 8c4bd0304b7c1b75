import { formatDay } from '../contract/calendar-day';
import type { Language } from '../contract/label';
import type { Summary } from '../contract/calls/tracking';

/** A shipment's summary in words, for the tracking page, the mail, the WhatsApp text and the print. */

const ENGLISH = {
  estimated: 'Estimated arrival',
  arrival: 'Arrival',
  arrived: 'Arrived',
  delivered: 'Delivered',
  overdue: 'Running late',
  awaited: (day: string) => `It was due on ${day}, and a new date is awaited`,
  shipment: 'Shipment',
  closed: 'Closed',
  ended: 'This shipment is closed',
  noMoreNews: 'No further update is expected',
  reason: 'Reason',
  delay: (days: number, isLate: boolean) =>
    `${days} ${days === 1 ? 'day' : 'days'} ${isLate ? 'later' : 'earlier'} than planned`,
};

const INDONESIAN: typeof ENGLISH = {
  estimated: 'Perkiraan tiba',
  arrival: 'Kedatangan',
  arrived: 'Tiba',
  delivered: 'Diterima',
  overdue: 'Terlambat',
  awaited: (day) => `Seharusnya tiba ${day}, dan tanggal baru masih ditunggu`,
  shipment: 'Kiriman',
  closed: 'Ditutup',
  ended: 'Kiriman ini sudah ditutup',
  noMoreNews: 'Tidak ada kabar lanjutan',
  reason: 'Alasan',
  delay: (days, isLate) => `${days} hari lebih ${isLate ? 'lambat' : 'cepat'} dari rencana`,
};

const textsIn = (language: Language) => (language === 'id' ? INDONESIAN : ENGLISH);
const midSentence = (text: string) => text.charAt(0).toLowerCase() + text.slice(1);

/** "3 days later than planned". Empty when it is neither late nor early. */
export function delayText(days: number | null, language: Language = 'en'): string {
  return days ? textsIn(language).delay(Math.abs(days), days > 0) : '';
}

interface SummaryWords {
  /** The page shows `answer` under `question`, and `note` under both. */
  question: string;
  answer: string;
  note: string;
  /** A few words for a subject line. */
  short: string;
  /** All of it as one line. */
  line: string;
}

export function summaryWords({ kind, day, days_late }: Summary, language: Language = 'en'): SummaryWords {
  const texts = textsIn(language);
  const answer = formatDay(day ?? '', language);
  const delay = delayText(days_late, language);
  const dated = (question: string, name: string, note: string) => ({
    question,
    answer,
    note,
    short: `${name} ${answer}`,
    line: `${name}: ${answer}${note && `, ${midSentence(note)}`}`,
  });

  switch (kind) {
    case 'estimated':
      return dated(texts.estimated, 'ETA', delay);
    case 'arrived':
      return dated(texts.arrived, texts.arrived, delay);
    case 'delivered':
      // The delay is that of the arrival, which was on another day.
      return dated(texts.delivered, texts.delivered, delay && `${texts.arrived} ${delay}`);
    case 'overdue':
      // The days by which a missed ETA was late say nothing of how late the cargo will be.
      return {
        question: texts.arrival,
        answer: texts.overdue,
        note: `${texts.awaited(answer)}.`,
        short: texts.overdue,
        line: `${texts.overdue}: ${midSentence(texts.awaited(answer))}`,
      };
    case 'ended':
      return {
        question: texts.shipment,
        answer: texts.closed,
        note: `${texts.noMoreNews}.`,
        short: '',
        line: texts.ended,
      };
  }
}

/** The summary's line, and the reason for a delay if there is one. */
export function summaryLines(summary: Summary, language: Language = 'en'): string[] {
  const { line } = summaryWords(summary, language);
  return summary.reason ? [line, `${textsIn(language).reason}: ${summary.reason}`] : [line];
}

export function isLate({ kind, days_late }: Summary): boolean {
  return kind === 'overdue' || (days_late ?? 0) > 0;
}
