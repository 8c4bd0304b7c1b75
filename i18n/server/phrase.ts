import type { Label } from '../../contract/label';
import type { ServerCatalogue } from './en';

export type PhraseKey = keyof ServerCatalogue;
export type PhraseValue = Label | number | Phrase | readonly PhraseValue[];

/** Something to say, not yet put into words. */
export interface Phrase {
  key: PhraseKey;
  values: Record<string, PhraseValue>;
}

export function phrase(key: PhraseKey, values: Phrase['values'] = {}): Phrase {
  return { key, values };
}
