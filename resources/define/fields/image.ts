import { declares, type FieldOptions, type SharedPart } from './field-type';
import { parseText } from './text';

/** A public picture: sent as a multipart file, re-encoded, and read as its address. */
export interface ImageField extends FieldOptions {
  type: 'image';
}

export const image = declares<ImageField>('image');

export const imagePart: SharedPart<ImageField, string> = { multipart: true, parse: parseText };
