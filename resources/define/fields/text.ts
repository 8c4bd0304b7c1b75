import { cleanText } from '../../../contract/clean-text';
import { fold } from '../../../contract/folding';
import { STRING } from '../../../contract/json-schema';
import type { Label } from '../../../contract/label';
import { LIMITS } from '../../../contract/limits';
import { EMAIL, EMBED, embedAddress, LINK, PHONE_NUMBER, refusesFraming } from '../../../contract/links';
import { isStorable } from '../../../contract/storable';
import { isPlaceholder } from '../../../contract/tracking-number';
import {
  declares,
  Invalid,
  invalid,
  type FieldOptions,
  type SampleSource,
  type SharedPart,
} from './field-type';
import { joinLines } from './sheet-part';

const FORMATS = {
  email: { pattern: EMAIL, otherwise: 'notEmail', sample: ({ word }) => `${word()}@example.com` },
  digits: { pattern: /^\d+$/, otherwise: 'notDigits', sample: ({ digits }) => digits() },
  phone: { pattern: PHONE_NUMBER, otherwise: 'notPhone', sample: () => '0811 2345 678' },
  link: { pattern: LINK, otherwise: 'notLink', sample: ({ word }) => `/${word()}` },
  embed: { pattern: EMBED, otherwise: 'notEmbed', sample: ({ word }) => `https://example.com/${word()}` },
} as const satisfies Record<
  string,
  { pattern: RegExp; otherwise: string; sample(source: SampleSource): string }
>;

export interface TextField extends FieldOptions {
  type: 'text';
  /** Several lines, and the longer limit. */
  multiline?: boolean;
  format?: keyof typeof FORMATS;
  /** No two records, or no two of one parent, have the same text, ignoring case. */
  unique?: boolean | 'within parent';
  /** It can be looked up whole, ignoring spaces and punctuation, as tracking numbers are. */
  lookup?: boolean;
  /** In a `large` resource, the search also finds a part of this `lookup` text whatever its punctuation. */
  searchLoosely?: boolean;
  /** Many records share a value, so the form does not warn that a `lookup` text is on another record too. */
  repeats?: boolean;
  /** Usual values, which the input offers. Any other may be typed. */
  suggestions?: readonly Label[];
  /** What the form and an import say of a value that is allowed, but probably a slip. It replaces the warning of a repeat. */
  warn?: (value: string) => Label | undefined;
}

export const text = declares<TextField>('text');

export const textPart: SharedPart<TextField, string> = {
  filter: 'text',
  parse(input, field) {
    const value = parseText(input, field);
    if (value instanceof Invalid || !field.format) return value;
    const { pattern, otherwise } = FORMATS[field.format];
    const meant = field.format === 'embed' ? embedAddress(value) : value;
    if (field.format === 'embed' && refusesFraming(meant)) return invalid('notFramable', field);
    return pattern.test(meant) ? meant : invalid(otherwise, field);
  },
  jsonSchema: () => STRING,
  sample: ({ format }, source) => (format ? FORMATS[format].sample(source) : source.word()),
  sheet: {
    write: String,
    read: (cell, { multiline }) => (multiline ? cell : joinLines(cell)),
    keyText(value, { lookup }) {
      if (!lookup) return fold(value);
      // Punctuation counts, since `INV/1/12` is not `INV/11/2`.
      return isPlaceholder(value) ? '' : fold(value).replaceAll(' ', '');
    },
    acceptsDash: true,
  },
};

/** Cleaned text that both databases can hold. A whole number is taken as its digits. */
export function parseText(input: unknown, field: FieldOptions & { multiline?: boolean }): string | Invalid {
  if (typeof input !== 'string' && !Number.isSafeInteger(input)) return invalid('notText', field);
  const value = cleanText(String(input));
  const limit = field.multiline ? LIMITS.longTextLength : LIMITS.textLength;
  // Counting code points costs an array, so it is done only when the cheap length says it matters.
  const length = value.length > limit ? [...value].length : value.length;
  if (length > limit) return invalid('tooLong', field, { length, limit });
  if (!isStorable(value)) return invalid('unreadableText', field);
  return !field.multiline && value.includes('\n') ? invalid('notOneLine', field) : value;
}
