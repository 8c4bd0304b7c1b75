import { loosen } from '../../../contract/folding';
import { INTEGER } from '../../../contract/json-schema';
import { labelText, spellingsOfLabel, type Label, type Language } from '../../../contract/label';
import { declares, invalid, type FieldOptions, type SharedPart } from './field-type';

export interface ToggleField extends FieldOptions {
  type: 'toggle';
  default?: 0 | 1;
  /** The words for its two states. Yes and no unless given. */
  words?: { on: Label; off: Label };
}

export const toggle = declares<ToggleField>('toggle');

const YES_OR_NO = { on: { en: 'Yes', id: 'Ya' }, off: { en: 'No', id: 'Tidak' } };

/** In the mixed language, screens say Ya and Tidak of a basic field. Files, and the fields that are `extra`, are English. */
const BASIC_WORDS = { on: { ...YES_OR_NO.on, mixed: 'Ya' }, off: { ...YES_OR_NO.off, mixed: 'Tidak' } };
const TYPED_ON = /^(1|y|ya|iya|yes|true|benar|on|x|v|✓|✔|aktif|active|sudah)$/i;
const TYPED_OFF = /^(0|n|t|no|tidak|tdk|false|salah|off|tidak aktif|inactive|belum)$/i;

const SPELLINGS = new Map<unknown, 0 | 1>([
  ...[1, '1', true, 'true'].map((spelling) => [spelling, 1] as const),
  ...[0, '0', false, 'false'].map((spelling) => [spelling, 0] as const),
]);

export const togglePart: SharedPart<ToggleField, 0 | 1> = {
  filter: 'boolean',
  empty: () => 0,
  initial: (field) => field.default,
  // A switch that is off goes as a blank, so that a row with nothing else in it counts as empty.
  toInputInRow: (value) => (onOrOff(value) === 0 ? '' : value),
  text: ({ name, field, row, language }) => toggleWord(row[name], field, language),
  parse: (input, field) => onOrOff(input) ?? invalid('notToggle', field),
  jsonSchema: () => ({ ...INTEGER, enum: [0, 1] }),
  sample: () => 1,
  sheet: {
    write: (value, { field: { words = YES_OR_NO } }, { language }) =>
      labelText(value ? words.on : words.off, language),
    read(text, field) {
      const { on, off } = field.words ?? YES_OR_NO;
      if (TYPED_ON.test(text) || spellingsOfLabel(on).map(loosen).includes(loosen(text))) return 1;
      if (TYPED_OFF.test(text) || spellingsOfLabel(off).map(loosen).includes(loosen(text))) return 0;
      return invalid('notYesOrNo', field, { value: text });
    },
    // A switch has no empty state.
    ignoresEmptyCell: true,
  },
};

export function onOrOff(input: unknown): 0 | 1 | undefined {
  return SPELLINGS.get(input);
}

export function toggleWord(value: unknown, field: ToggleField, language: Language): string {
  const { words = field.extra ? YES_OR_NO : BASIC_WORDS } = field;
  return labelText(onOrOff(value) === 1 ? words.on : words.off, language);
}
