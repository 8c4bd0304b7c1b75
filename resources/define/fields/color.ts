import { parseColor } from '../../../contract/color';
import { declares, invalid, type FieldOptions, type SharedPart } from './field-type';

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
};
