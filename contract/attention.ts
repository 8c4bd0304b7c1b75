import { formatDay } from './calendar-day';
import { labelText, type Label, type Language } from './label';

/** Why a shipment needs attention. */
export const ATTENTION = {
  overdue: { en: 'Overdue', id: 'Lewat ETA' },
  held: { en: 'Held', id: 'Tertahan' },
  quiet: { en: 'Quiet', id: 'Tanpa kabar' },
  free_time: { en: 'Free time', id: 'Masa bebas' },
  detention: { en: 'Detention', id: 'Detensi' },
  documents: { en: 'Documents', id: 'Dokumen' },
} satisfies Record<string, Label>;

export type Attention = keyof typeof ATTENTION;

export const ATTENTION_KEYS = Object.keys(ATTENTION) as Attention[];

/** One reason for attention, with the day that it goes by, and the containers or documents that it is about. */
export interface Warning {
  reason: Attention;
  day: string;
  about: string[];
}

/** The words before each reason's day. */
const DAY_WORDS: Record<Attention, Label> = {
  overdue: { en: 'Overdue, ETA was', id: 'Lewat ETA' },
  held: { en: 'Held since', id: 'Tertahan sejak' },
  quiet: { en: 'Quiet since', id: 'Tanpa kabar sejak' },
  free_time: { en: 'Last free day', id: 'Hari bebas terakhir' },
  detention: { en: 'Return the empty by', id: 'Batas kembali kontainer' },
  documents: { en: 'Document needed by', id: 'Dokumen dibutuhkan' },
};

const MOST_NAMED = 2;

/** "Document needed by 5 Jan 2026: Packing List". */
export function warningText({ reason, day, about }: Warning, language: Language): string {
  const more = about.length > MOST_NAMED ? ` +${about.length - MOST_NAMED}` : '';
  const names = about.length > 0 ? `: ${about.slice(0, MOST_NAMED).join(', ')}${more}` : '';
  return `${labelText(DAY_WORDS[reason], language)} ${formatDay(day, language)}${names}`;
}

/** The warnings of a row of an attention list, one on each line. */
export function attentionText({ attention = [] }: { attention?: Warning[] }, language: Language): string {
  return attention.map((warning) => warningText(warning, language)).join('\n');
}
