import { INTEGER, nullable, STRING } from '../../../contract/json-schema';
import { asText, declares, type FieldOptions, type SharedPart } from './field-type';
import { parseText } from './text';

/**
 * A private file, kept byte for byte. It is sent ahead to the resource's `upload` call,
 * and the field holds the `file_name` that the call returned.
 */
export interface FileField extends FieldOptions {
  type: 'file';
  /** The text field beside it that holds the name its owner gave it. */
  nameIn: string;
}

export const file = declares<FileField>('file');

export const filePart: SharedPart<FileField, string> = {
  parse: parseText,
  text: ({ field, row }) => asText(row[field.nameIn]),
  jsonSchema: () => ({ ...STRING, description: 'A file_name that upload returned' }),
  rowSchemas: (name) => ({
    [name]: nullable(STRING),
    [`${name}_size`]: nullable(INTEGER),
    [`${name}_has_preview`]: nullable(INTEGER),
  }),
  sample: (_field, { upload }) => upload(),
  sheet: null,
};
