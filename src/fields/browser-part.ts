import type { ReactNode } from 'react';
import type { Change } from '../../contract/calls/history';
import type { Values } from '../../resources/define';
import { fieldText, type Field } from '../../resources/define/fields';
import type { I18n } from '../providers';

/** A field of one row, to be shown. */
export interface CellProps<F extends Field = Field> {
  name: string;
  field: F;
  row: Values;
  i18n: I18n;
}

/** An input for one value of the react-admin form around it. */
export interface InputProps<F extends Field = Field> {
  source: string;
  field: F;
  label: string;
  /** The repeating field that it stands in. */
  inside?: string;
  /** For repeating rows, which have no edge to carry the mark: their heading says that visitors do not see them. */
  isPrivate?: boolean;
  autoFocus?: boolean;
  disabled?: boolean;
}

/** A value as two people started from it, and as each has changed it. */
export interface Versions<Value = unknown> {
  base: Value;
  mine: Value;
  theirs: Value;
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
  choices?(field: F, i18n: I18n): (readonly [string, string])[] | undefined;
  /** What a form holds for a stored value. The value itself unless given. */
  toForm?(value: unknown, field: F): unknown;
  /** Joins two people's changes where they cannot contradict each other. Otherwise, and unless given, the user is asked. */
  merge?(versions: Versions, field: F): unknown;
  /** A text with both people's changes, which the user can edit. Without it, the user chooses one of the two. */
  combine?(versions: Versions, field: F): string | undefined;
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
  /** Its cell is a chip that speaks for itself, so a card shows it beside the title, without a label. */
  isChip?(field: F): boolean;
  /** It takes a whole line of a form with two columns. */
  isWide?(field: F): boolean;
}

export { asText } from '../../resources/define/fields/field-type';

export function plainText({ i18n, ...shown }: CellProps): string {
  return fieldText({ ...shown, language: i18n.language, timeZone: i18n.timeZone });
}
