import { isObject } from '../../../contract/envelope';
import { INTEGER, nullable, STRING } from '../../../contract/json-schema';
import { declares, type FieldOptions, type SharedPart } from './field-type';
import { parseText } from './text';

/** A public picture: sent as a multipart file, re-encoded, and read as its address. */
export interface ImageField extends FieldOptions {
  type: 'image';
}

export const image = declares<ImageField>('image');

export const imagePart: SharedPart<ImageField, string> = {
  multipart: true,
  // A stored image is its address, and stays by not being mentioned. react-admin's ImageInput wraps a chosen file.
  toInput: (value) =>
    typeof value === 'string' ? undefined : isObject(value) ? (value.rawFile ?? value) : value,
  parse: parseText,
  jsonSchema: () => ({ ...STRING, format: 'binary' }),
  rowSchemas: (name) => ({
    [name]: nullable(STRING),
    [`${name}_width`]: nullable(INTEGER),
    [`${name}_height`]: nullable(INTEGER),
  }),
  sample: (_field, { image }) => image(),
  sheet: null,
};
