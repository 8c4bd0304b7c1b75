import { isDay, YEARS } from '../../../contract/calendar-day';
import { declares, invalid, type FieldOptions, type Invalid, type SharedPart } from './field-type';

export interface DayField extends FieldOptions {
  type: 'day';
}

export const day = declares<DayField>('day');

export const dayPart: SharedPart<DayField, string> = { filter: 'date', parse: parseDay };

export function parseDay(input: unknown, field: FieldOptions): string | Invalid {
  if (typeof input === 'string' && isDay(input.trim())) return input.trim();
  return invalid('notDay', field, { first: String(YEARS.first), last: String(YEARS.last) });
}
