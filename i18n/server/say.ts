import { labelText } from '../../contract/label';
import { mixed } from './mixed';
import type { Phrase, PhraseValue } from './phrase';

export function say({ key, values }: Phrase): string {
  return mixed[key].replace(/%\{(\w+)\}/g, (_, name: string) => inWords(values[name] ?? ''));
}

function inWords(value: PhraseValue): string {
  if (typeof value === 'number') return value.toLocaleString('en');
  if (typeof value === 'string') return value;
  if ('key' in value) return say(value);
  return 'en' in value ? labelText(value, 'en') : value.map(inWords).join(', ');
}
