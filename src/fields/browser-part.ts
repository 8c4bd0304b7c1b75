import type { ReactNode } from 'react';
import type { Change } from '../../contract/calls/history';
import { fieldText, type Field } from '../../resources/define/fields';
import type { Values } from '../../resources/define/fields/field-type';
import type { Resource } from '../../resources/define/resource';
import type { I18n } from '../providers/use-i18n';

/** A field of one row, to be shown. */
export interface CellProps<F extends Field = Field> {
  name: string;
  field: F;
  row: Values;
  i18n: I18n;
  timeZone: string;
}

/** New values for some of a form's keys. Late changes take the function form, so as not to undo others. */
export type Patch = Values | ((current: Values) => Values);

/** What an input may know of the form around it. */
export interface FormContext {
  resource: Resource;
  /** The id of the record being edited. */
  recordId?: number;
  /** Keeps the form from being saved, until the function that it gives is called. */
  hold: () => () => void;
  /** For a select, by its field's name: the parent whose children it offers first. */
  preferred?: Record<string, number | undefined>;
}

export interface InputProps<F extends Field = Field> {
  name: string;
  field: F;
  label: string;
  values: Values;
  /** By key, as the server names them. */
  errors: Record<string, string>;
  onChange(patch: Patch): void;
  form: FormContext;
  /** The repeating field that it stands in. */
  inside?: string;
  autoFocus?: boolean;
  disabled?: boolean;
}

/** What the admin knows about a type of field. */
export interface BrowserPart<F extends Field> {
  /** Its value as plain words; empty if it has none. */
  text(props: CellProps<F>): string;
  /** How a table or a detail page draws it. Its text unless given. */
  Cell?(props: CellProps<F>): ReactNode;
  Input(props: InputProps<F>): ReactNode;
  /** Its input in a filter panel, where it may also be left open. Its form input unless given. */
  Filter?(props: InputProps<F>): ReactNode;
  /** Each value that it can have, with its words, where those are few. A column filter then offers them. */
  choices?(field: F, i18n: I18n): (readonly [string, string])[];
  /** What is sent for a form's value; `undefined` sends nothing. The value itself unless given. */
  toWire?(value: unknown, field: F): unknown;
  /** Joins this user's change to a colleague's. This user's value wins whole unless given. */
  merge?(values: { start: unknown; mine: unknown; theirs: unknown }, field: F): unknown;
  /** Its value as the history tells it. Its text unless given. */
  historyText?(props: CellProps<F>): string;
  /** The same inside repeating rows, where no label stands beside it. Its text unless given. */
  textInRowHistory?(props: CellProps<F>): string;
  /** A change as the history tells it. The old and the new value unless given. */
  describeChange?(change: Change, i18n: I18n): string;
  /** The history says only that it changed, since its value means nothing in words. */
  isOpaque?: boolean;
  /** In an import, one value for all rows is typed as a cell would have it, because its input does not suit. */
  isTypedInImport?(field: F): boolean;
  /** Its value is free text. Repeating rows of only such fields can be pasted, and are read out whole. */
  isFreeText?: boolean;
  /** What is sent for its value inside repeating rows. The value itself unless given. */
  toWireInRow?(value: unknown): unknown;
  /** It takes a whole line of a form with two columns. */
  isWide?(field: F): boolean;
}

export { asText } from '../../resources/define/fields/field-type';

export function plainText({ i18n, ...shown }: CellProps): string {
  return fieldText({ ...shown, language: i18n.language });
}
