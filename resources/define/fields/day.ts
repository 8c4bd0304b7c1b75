import { formatDay, isDay, YEARS } from '../../../contract/calendar-day';
import { STRING } from '../../../contract/json-schema';
import { asText, declares, invalid, type FieldOptions, type Invalid, type SharedPart } from './field-type';
import type { DateParts, ImportContext } from './sheet-part';

export interface DayField extends FieldOptions {
  type: 'day';
}

export const day = declares<DayField>('day');

export const dayPart: SharedPart<DayField, string> = {
  filter: 'date',
  parse: parseDay,
  text: ({ name, row, language }) => formatDay(asText(row[name]), language),
  jsonSchema: () => ({ ...STRING, format: 'date' }),
  sample: () => '2026-03-08',
  sheet: {
    style: 'day',
    write: (value) => ({ day: String(value) }),
    read(text, field, context) {
      const date = readDateCell(text, field, context);
      return 'day' in date ? date.day : date;
    },
  },
};

export function parseDay(input: unknown, field: FieldOptions): string | Invalid {
  if (typeof input !== 'string') return invalid('notIsoDay', field);
  if (isDay(input.trim())) return input.trim();
  // Whoever has the shape right, as a date picker has, needs no word about it.
  if (!/^\d{4}-\d\d-\d\d$/.test(input.trim())) return invalid('notIsoDay', field);
  return invalid('notDay', field, { first: String(YEARS.first), last: String(YEARS.last) });
}

export function readDateCell(
  text: string,
  field: FieldOptions,
  { parseDate }: ImportContext,
): DateParts | Invalid {
  const date = parseDate(text);
  if (!date) return invalid('unreadableDate', field, { value: text });
  return isDay(date.day) ? date : invalid('noSuchDay', field, { value: text });
}
