import { formatDay, isDay, YEARS } from '../../../contract/calendar-day';
import { asText, declares, invalid, type FieldOptions, type Invalid, type SharedPart } from './field-type';

export interface DayField extends FieldOptions {
  type: 'day';
}

export const day = declares<DayField>('day');

export const dayPart: SharedPart<DayField, string> = {
  filter: 'date',
  parse: parseDay,
  text: ({ name, row, language }) => formatDay(asText(row[name]), language),
};

export function parseDay(input: unknown, field: FieldOptions): string | Invalid {
  if (typeof input !== 'string') return invalid('notIsoDay', field);
  if (isDay(input.trim())) return input.trim();
  // Whoever has the shape right, as a date picker has, needs no word about it.
  if (!/^\d{4}-\d\d-\d\d$/.test(input.trim())) return invalid('notIsoDay', field);
  return invalid('notDay', field, { first: String(YEARS.first), last: String(YEARS.last) });
}
