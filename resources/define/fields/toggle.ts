import { labelText, type Label, type Language } from '../../../contract/label';
import { declares, invalid, type FieldOptions, type SharedPart } from './field-type';

export interface ToggleField extends FieldOptions {
  type: 'toggle';
  default?: 0 | 1;
  /** The words for its two states. Yes and no unless given. */
  words?: { on: Label; off: Label };
}

export const toggle = declares<ToggleField>('toggle');

const YES_OR_NO = {
  on: { en: 'Yes', id: 'Ya', mixed: 'Ya' },
  off: { en: 'No', id: 'Tidak', mixed: 'Tidak' },
};

const SPELLINGS = new Map<unknown, 0 | 1>([
  ...[1, '1', true, 'true'].map((spelling) => [spelling, 1] as const),
  ...[0, '0', false, 'false'].map((spelling) => [spelling, 0] as const),
]);

export const togglePart: SharedPart<ToggleField, 0 | 1> = {
  filter: 'boolean',
  empty: () => 0,
  initial: (field) => field.default,
  text: ({ name, field, row, language }) => toggleWord(row[name], field, language),
  parse: (input, field) => onOrOff(input) ?? invalid('notToggle', field),
};

export function onOrOff(input: unknown): 0 | 1 | undefined {
  return SPELLINGS.get(input);
}

export function toggleWord(value: unknown, { words = YES_OR_NO }: ToggleField, language: Language): string {
  return labelText(onOrOff(value) === 1 ? words.on : words.off, language);
}
