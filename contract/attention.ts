import type { Label } from './label';

/** Why an open shipment needs attention. */
export const ATTENTION = {
  overdue: { en: 'Overdue', id: 'Lewat ETA' },
  held: { en: 'Held', id: 'Tertahan' },
  quiet: { en: 'Quiet', id: 'Tanpa kabar' },
  free_time: { en: 'Free time', id: 'Masa bebas' },
} satisfies Record<string, Label>;

export type Attention = keyof typeof ATTENTION;

export const ATTENTION_KEYS = Object.keys(ATTENTION) as Attention[];
