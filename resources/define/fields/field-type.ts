import type { AmountFormat } from '../../../contract/amount';
import { cleanText } from '../../../contract/clean-text';
import type { FilterKind } from '../../../contract/filters';
import type { JsonSchema } from '../../../contract/json-schema';
import type { Label, Language } from '../../../contract/label';
import { asPhrase, phrase, type Phrase, type PhraseKey } from '../../../i18n/server/phrase';
import type { Field, Fields } from '.';
import type { SheetPart } from './sheet-part';

/** A record's values by name, as they stand on the wire. */
export type Values = Record<string, unknown>;

/** The options that every field takes. */
export interface FieldOptions {
  label: Label;
  /** The column heading, where it differs from the label. */
  heading?: Label;
  /** A line under the input. */
  help?: Label;
  required?: boolean;
  /**
   * The field exists only while this holds for the fields above it. Otherwise it is hidden and stored empty.
   * `stored` is the record before this edit, and undefined for a new one.
   */
  when?: (values: Values, stored?: Values) => boolean;
  /** For some records it is read and edited as another field, of a type that is stored the same way. */
  variant?: (values: Values) => Field | undefined;
  /** Given when the record is made, and read-only from then on. */
  fixed?: boolean;
  /** Inside rows: a row that is sent without this key keeps the stored value. Otherwise that empties it. */
  keptIfOmitted?: boolean;
  /** Only the server writes it. */
  derived?: boolean;
  /** Set by `computed`: the field has no column, and this gives its value. */
  compute?(row: Values): unknown;
  /** `false` keeps it out of the form; the API still takes it. */
  form?: false;
  /** Not part of the basic calls, so shown only against an API that has the `extra_fields` extension. */
  extra?: boolean;
  /** The name that the admin sends it under, where that differs. The server takes both. */
  sendAs?: string;
  /** The list's search box looks in it. */
  search?: boolean;
  /** It stands in a part of the form with this heading, which is folded away while it is empty. */
  section?: Label;
  /** Of a shipment or a status: tracking and the customer's print carry it. The form marks the others as private. */
  isPublic?: boolean;
  /**
   * Which restricted look-ups carry a public field too. `cargo` is shown while names are hidden, and `route` even to
   * someone who has only a container's number. Without this, the field counts as personal.
   */
  publicAs?: 'route' | 'cargo';
  /** It is about mail, so the form says so where mail is off. */
  mails?: boolean;
  /** `false` keeps it out of lists and exports. */
  listed?: false;
  /** Other headings under which an import finds it. */
  alsoCalled?: readonly string[];
}

/** Why a value was refused. `at` names the part of a repeating field, such as `0.invoice`. */
export class Invalid {
  constructor(readonly problems: readonly { at?: string; phrase: Phrase }[]) {}
}

/** Refuses a value, with the key of a text in `i18n/server` or with a text of its own. */
export function invalid(
  text: PhraseKey | Exclude<Label, string>,
  field: { label: Label },
  values: Phrase['values'] = {},
): Invalid {
  const reason = typeof text === 'string' ? phrase(text, { field: field.label, ...values }) : asPhrase(text);
  return new Invalid([{ phrase: reason }]);
}

export interface Locality {
  timeZone: string;
}

/** A field of one row, to be put into words. */
export interface FieldInRow<Field> extends Locality {
  name: string;
  field: Field;
  row: Values;
  language: Language;
}

/** What the tests supply for sample values that must be unique, or must be stored first. */
export interface SampleSource {
  word(): string;
  digits(): string;
  password: string;
  image(): Promise<unknown>;
  /** The name of a new upload. */
  upload(): Promise<string>;
  /** The id of a new record of a resource, under the parent that the field `within` has chosen. */
  record(resource: string, within?: string): Promise<number | null>;
  values(fields: Fields): Promise<Values>;
}

/** What the server and the admin both know about a type of field. */
export interface SharedPart<Field, Value> {
  /** Turns anything but a blank into the value that is stored, or says why it cannot. */
  parse(input: unknown, field: Field, locality: Locality): Value | null | Invalid;
  /** The JSON schema of a value that is not empty, as it is written. */
  jsonSchema(field: Field): JsonSchema;
  /** The JSON schema of each key that it gives a row. Its own name with `jsonSchema` unless given. */
  rowSchemas?(name: string, field: Field): Record<string, JsonSchema>;
  /** Null for a type that has no column in a spreadsheet. */
  sheet: SheetPart<Field> | null;
  /** A valid input, with which the tests exercise every schema. */
  sample(field: Field, source: SampleSource): unknown;
  /** The value of a blank. Null unless given. */
  empty?(field: Field): Value;
  /** The value of a new record that does not mention the field. The empty value unless given. */
  initial?(field: Field): Value | undefined;
  /** Whether two values mean the same. Identity unless given. */
  same?(a: Value, b: Value, field: Field): boolean;
  /** What the admin sends for a value as it was read or typed. `undefined` sends nothing. The value itself unless given. */
  toInput?(value: unknown, field: Field): unknown;
  /** The same inside repeating rows. */
  toInputInRow?(value: unknown): unknown;
  /** Other names that the server reads it under. */
  aliases?(name: string, field: Field): string[];
  /** The key of a row that lists show, sort and filter by. The field's name unless given. */
  shownAs?(name: string, field: Field): string;
  /** Its value as plain words; empty if it has none. The value under `shownAs` unless given. */
  text?(shown: FieldInRow<Field>): string;
  /** How it is shown and typed, if it is a number that counts or measures something. */
  amount?(field: Field): AmountFormat | undefined;
  /** How a column of it is filtered. It cannot be, unless given. */
  filter?: FilterKind;
  /** Lists cannot be ordered by it, although they can be filtered. */
  unsortable?: boolean;
  /** It is written but never read, and a blank leaves it as it is. */
  writeOnly?: boolean;
  /** A form that has it is sent as multipart. */
  multipart?: boolean;
}

/** Refuses options that the type does not have, which a generic parameter would let through. */
export type Exactly<Given, Known> = Given & Record<Exclude<keyof Given, keyof Known>, never>;

/** Makes the function that declares a field of one type, and keeps its options in its static type. */
export function declares<Field extends { type: string }>(type: Field['type']) {
  type Options = Omit<Field, 'type'>;
  return <const Given extends Options>(
    options: Exactly<Given, Options>,
  ): NoInfer<Given> & { type: Field['type'] } => ({
    ...options,
    type,
  });
}

export function asText(value: unknown): string {
  return value === null || value === undefined ? '' : String(value);
}

export function isBlank(input: unknown): boolean {
  return input === null || input === undefined || (typeof input === 'string' && cleanText(input) === '');
}
