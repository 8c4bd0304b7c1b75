import type { Cell } from './database';

export type ColumnType = 'integer' | 'text' | 'day' | 'instant';

export interface ColumnSpec {
  name: string;
  type: ColumnType;
  /** Only for columns that a table has from its start, since one added later begins empty. */
  notNull?: boolean;
  /** The table whose id it holds. */
  target?: string;
  /** The row goes when its target does. */
  cascade?: boolean;
  /** It repeats what other rows say, so it is never the reason that its target is in use. */
  derived?: boolean;
  /** It holds the name of an upload of this kind. */
  upload?: 'image' | 'file';
  /** Its text is ordered by code point, as a companion's always is. */
  binary?: boolean;
  /** What the rows already stored get when the column is added. */
  fill?: Cell;
  /** Its value is a list of texts, which it holds with commas between. */
  isList?: boolean;
  /** Turns a value as it was read into the one spelling that is stored. */
  normalise?(text: string): string;
  /** A companion column: its text is worked out from another's. */
  companion?: { of: string; derive(text: string): string };
}

export interface IndexSpec {
  columns: readonly string[];
  unique?: boolean;
  /** It leaves out the rows whose first column is empty, which are most. */
  sparse?: boolean;
}

/** A table as it should be. Each also has an `id`. */
export interface TableSpec {
  name: string;
  columns: readonly ColumnSpec[];
  indexes: readonly IndexSpec[];
  /** The resource that it stores, and the column with the id of that resource's record. */
  owner?: { resource: string; column: string };
}

/** Two underscores cannot occur in a schema's names, so what is named with them cannot clash with one. */
export function internalName(owner: string, part: string): string {
  return `${owner}__${part}`;
}
