import { isDay } from '../../../../contract/calendar-day';
import { displayId } from '../../../../contract/display-id';
import { loosen } from '../../../../contract/folding';
import type { DateOrder } from '../../../../contract/import';
import { labelText, spellingsOfLabel, type Language } from '../../../../contract/label';
import type { Catalogue } from '../../../../resources/define/catalogue';
import type { Field, FieldOf, FieldType } from '../../../../resources/define/fields';
import { invalid, type Values } from '../../../../resources/define/fields/field-type';
import { carriedKey } from '../../../../resources/define/fields/reference';
import type { OutCell } from './cell';
import type { CellStyle } from '../writing/table';
import { spellingsOf } from './dates';

export interface Writing {
  catalogue: Catalogue;
  language: Language;
}

/** What spreadsheets know about a type of field. For a type that holds a list, it is about one entry. */
export interface SheetPart<F extends Field> {
  /** `text` unless given. */
  style?: CellStyle;
  /** The cell for a value that is not null. */
  write(value: unknown, place: { name: string; field: F; row: Values }, writing: Writing): OutCell;
  /** Turns a cell's cleanText text into an input for the field, or an `Invalid`. Without it, the type is only exported. */
  read?(text: string, field: F, order: DateOrder): unknown;
}

const YES_AND_NO = { on: { en: 'Yes', id: 'Ya' }, off: { en: 'No', id: 'Tidak' } };
const ON = /^(1|y|ya|iya|yes|true|benar|on|x|v|✓|✔|aktif|active|sudah)$/i;
const OFF = /^(0|n|t|no|tidak|tdk|false|salah|off|tidak aktif|inactive|belum)$/i;

const plain = { write: String, read: (text: string) => text.replace(/\s*\n\s*/g, ' ') };

function readDate(text: string, field: Field, order: DateOrder) {
  const spelled = spellingsOf(text)?.[order];
  if (!spelled) return invalid('unreadableDate', field, { value: text });
  return isDay(spelled.day) ? spelled : invalid('noSuchDay', field, { value: text });
}

/** Null for a type that never goes into a file. */
const sheetParts: { [Type in FieldType]: SheetPart<FieldOf<Type>> | null } = {
  text: { write: String, read: (text, field) => (field.multiline ? text : plain.read(text)) },
  color: plain,
  timeZone: plain,
  icon: plain,
  emails: { write: (addresses) => [addresses].flat().join(', '), read: plain.read },

  integer: {
    style: 'number',
    write: Number,
    // `1.234`, `1,234` and `1 234` are all one number, and `12,00` is whole.
    read: (text) =>
      text
        .replace(/[.,]00?$/, '')
        .replace(
          /^([+-]?\d{1,3})((?:[., ]\d{3})+)$/,
          (_, start: string, groups: string) => start + groups.replace(/\D/g, ''),
        ),
  },
  count: { style: 'number', write: Number },

  toggle: {
    write: (value, { field: { words = YES_AND_NO } }, { language }) =>
      labelText(value ? words.on : words.off, language),
    read(text, field) {
      const { on, off } = field.words ?? YES_AND_NO;
      if (ON.test(text) || spellingsOfLabel(on).map(loosen).includes(loosen(text))) return 1;
      if (OFF.test(text) || spellingsOfLabel(off).map(loosen).includes(loosen(text))) return 0;
      return invalid('notYesOrNo', field, { value: text });
    },
  },

  choice: {
    write: (value, { field }, { language }) =>
      labelText(field.choices[String(value)] ?? String(value), language),
    read: (text, { choices }) =>
      Object.entries(choices).find(([value, label]) =>
        [value, ...spellingsOfLabel(label)].map(loosen).includes(loosen(text)),
      )?.[0] ?? text,
  },

  day: {
    style: 'day',
    write: (value) => ({ day: String(value) }),
    read(text, field, order) {
      const date = readDate(text, field, order);
      return 'day' in date ? date.day : date;
    },
  },
  instant: {
    style: 'moment',
    write: (value) => ({ moment: String(value) }),
    read(text, field, order) {
      const date = readDate(text, field, order);
      return 'day' in date ? date.day + date.time : date;
    },
  },

  // These two are read as names, which the import looks up.
  reference: {
    write: (id, { name, field, row }, { catalogue }) =>
      String(row[carriedKey(name, 'name')] ?? displayId(catalogue.get(field.target).idPrefix, Number(id))),
    read: (text) => text,
  },
  references: { write: String, read: (text) => text },

  // Each field of the rows has a column of its own.
  rows: null,
  password: null,
  image: null,
  file: null,
};

export function sheetPart(field: Field): SheetPart<Field> | null {
  return sheetParts[field.type];
}
