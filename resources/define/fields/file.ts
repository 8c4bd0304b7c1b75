import { INTEGER, nullable, STRING } from '../../../contract/json-schema';
import { asText, declares, type FieldOptions, type SharedPart } from './field-type';
import { parseText } from './text';

/**
 * A private file, kept byte for byte. It is sent ahead to the resource's `upload` call,
 * and the field holds the `file_name` that the call returned.
 */
export interface FileField extends FieldOptions {
  type: 'file';
  /** A text field beside it that holds its name. Without one, the name under which it was uploaded is read as `<field>_name`. */
  nameIn?: string;
  /** The admin calls an upload evidence, and not a file. */
  isEvidence?: boolean;
}

export const file = declares<FileField>('file');

export const filePart: SharedPart<FileField, string> = {
  parse: parseText,
  shownAs: (name, field) => (field.nameIn ? name : nameKeyOf(name, field)),
  text: ({ name, field, row }) => asText(row[nameKeyOf(name, field)]),
  jsonSchema: () => ({ ...STRING, description: 'A file_name that upload returned' }),
  rowSchemas: (name, field) => ({
    [name]: nullable(STRING),
    ...(!field.nameIn && { [nameKeyOf(name, field)]: nullable(STRING) }),
    [`${name}_size`]: nullable(INTEGER),
    [`${name}_has_preview`]: nullable(INTEGER),
  }),
  sample: (_field, { upload }) => upload(),
  sheet: null,
};

/** The key of a row that holds a file's name. */
export function nameKeyOf(name: string, { nameIn }: FileField): string {
  return nameIn ?? `${name}_name`;
}
