import { arraySchema, STRING } from '../../../contract/json-schema';
import { EMAIL } from '../../../contract/links';
import { declares, Invalid, invalid, type FieldOptions, type SharedPart } from './field-type';
import { parseText } from './text';

const MOST = 20;

/** A few e-mail addresses. It is written as a list, or as one text with commas or spaces between them. */
export interface EmailsField extends FieldOptions {
  type: 'emails';
}

export const emails = declares<EmailsField>('emails');

export const emailsPart: SharedPart<EmailsField, string[]> = {
  filter: 'text',
  unsortable: true,
  empty: () => [],
  same: (a, b) => String(a) === String(b),
  text: ({ name, row }) => [row[name]].flat().join(', '),
  parse(input, field) {
    const items = [input].flat();
    if (!items.every((item) => typeof item === 'string')) return invalid('notText', field);
    const text = parseText(items.join(' '), { ...field, multiline: true });
    if (text instanceof Invalid) return text;

    const addresses = [...new Set(text.toLowerCase().split(/[\s,;]+/))].filter(Boolean);
    const wrong = addresses.find((address) => !EMAIL.test(address));
    if (wrong) return invalid('notEmails', field, { value: wrong });
    return addresses.length > MOST
      ? invalid('tooManyEntries', field, { length: addresses.length, limit: MOST })
      : addresses;
  },
  jsonSchema: () => arraySchema(STRING),
  sample: (_field, { word }) => [`${word()}@example.com`],
  sheet: { write: (addresses) => [addresses].flat().join(', '), read: (text) => text },
};
