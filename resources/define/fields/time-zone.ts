import { canonicalTimeZone } from '../../../contract/instant';
import { STRING } from '../../../contract/json-schema';
import { declares, invalid, type FieldOptions, type SharedPart } from './field-type';
import { ONE_LINE } from './sheet-part';

export interface TimeZoneField extends FieldOptions {
  type: 'timeZone';
}

export const timeZone = declares<TimeZoneField>('timeZone');

export const timeZonePart: SharedPart<TimeZoneField, string> = {
  filter: 'text',
  parse: (input, field) =>
    (typeof input === 'string' && canonicalTimeZone(input.trim())) || invalid('notTimeZone', field),
  jsonSchema: () => STRING,
  sample: () => 'Asia/Makassar',
  sheet: ONE_LINE,
};
