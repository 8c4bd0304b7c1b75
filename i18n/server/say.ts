import { formatInstant } from '../../contract/instant';
import { labelText, type Label, type Language } from '../../contract/label';
import type { Phrase, PhraseKey, PhraseValue } from './phrase';
import { SERVER_TEXTS } from './texts';

export function isPhraseKey(key: string): key is PhraseKey {
  return Object.hasOwn(SERVER_TEXTS, key);
}

export function say({ key, values }: Phrase, language: Language = 'mixed'): string {
  if (key === 'ownText') return labelText(values.text as Label, language);
  return labelText(SERVER_TEXTS[key], language).replace(/%\{(\w+)\}/g, (_, name: string) =>
    inWords(values[name] ?? '', language),
  );
}

/** In the mixed language, the sentences that take values are English, and so are the labels in them. */
function inWords(value: PhraseValue, language: Language): string {
  const plain = language === 'id' ? 'id' : 'en';
  if (typeof value === 'number') return value.toLocaleString(plain, { maximumFractionDigits: 20 });
  if (typeof value === 'string') return value;
  if ('key' in value) return say(value, language);
  if ('instant' in value) return formatInstant(value.instant, value.timeZone, language);
  return 'en' in value ? labelText(value, plain) : value.map((item) => inWords(item, language)).join(', ');
}
