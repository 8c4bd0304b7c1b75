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

/** An error in the words of a schema or a rule file, or a phrase that Haluan has. */
export type Problem = Label | Phrase;

export function asPhrase(problem: Problem): Phrase {
  return typeof problem === 'object' && 'key' in problem ? problem : phrase('ownText', { text: problem });
}

export function phrase(key: PhraseKey, values: Phrase['values'] = {}): Phrase {
  return { key, values };
}
