import { nullable, STRING } from '../../../contract/json-schema';
import { declares, type FieldOptions, type SharedPart } from './field-type';
import { ONE_LINE } from './sheet-part';
import { parseText } from './text';

/** The name of an icon. A name that `contract/icons` lacks is kept, and drawn as a plain dot. */
export interface IconField extends FieldOptions {
  type: 'icon';
}

export const icon = declares<IconField>('icon');

export const iconPart: SharedPart<IconField, string> = {
  filter: 'text',
  parse: parseText,
  jsonSchema: () => STRING,
  rowSchemas: (name) => ({ [name]: nullable(STRING), [`${name}_path`]: nullable(STRING) }),
  sample: () => 'anchor',
  sheet: ONE_LINE,
};
