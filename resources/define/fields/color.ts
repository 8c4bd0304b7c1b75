import { parseColor } from '../../../contract/color';
import { STRING } from '../../../contract/json-schema';
import { declares, invalid, type FieldOptions, type SharedPart } from './field-type';
import { ONE_LINE } from './sheet-part';

export interface ColorField extends FieldOptions {
  type: 'color';
  default?: string;
}

export const color = declares<ColorField>('color');

export const colorPart: SharedPart<ColorField, string> = {
  filter: 'text',
  initial: (field) => field.default,
  parse: (input, field) =>
    (typeof input === 'string' && parseColor(input.trim())) || invalid('notColor', field),
  jsonSchema: () => ({ ...STRING, pattern: '^#' }),
  sample: () => '#0b63ce',
  sheet: ONE_LINE,
};
