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
};
