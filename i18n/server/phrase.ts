import type { Label } from '../../contract/label';
import type { SERVER_TEXTS } from './texts';

export type PhraseKey = keyof typeof SERVER_TEXTS;
export type PhraseValue =
  Label | number | { instant: string; timeZone: string } | Phrase | readonly PhraseValue[];

/** Something to say, not yet put into words. */
export interface Phrase {
  key: PhraseKey;
  values: Record<string, PhraseValue>;
}

export function phrase(key: PhraseKey, values: Phrase['values'] = {}): Phrase {
  return { key, values };
}
