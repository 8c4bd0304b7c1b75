import type { Cell } from './database';

export type ColumnType = 'integer' | 'decimal' | 'text' | 'day' | 'instant';

export interface ColumnSpec {
  name: string;
  type: ColumnType;
  /** Set this only on columns that a table is created with, because a column added later starts empty. */
  notNull?: boolean;
  /** The table that this foreign key refers to. */
  target?: string;
  /** The row is deleted when its target is. */
  cascade?: boolean;
  /** The column repeats data from other rows, so it never makes its target count as in use. */
  derived?: boolean;
  /** The column stores the name of an upload of this kind. */
  upload?: 'image' | 'file';
  /** The column sorts by code point, as a companion column always does. */
  binary?: boolean;
  /** The value that existing rows get when the column is added. */
  fill?: Cell;
  /** The value is a list of strings, which is stored with commas between them. */
  isList?: boolean;
  /** Converts a value as it was read into the one spelling that is stored. */
  normalise?(text: string): string;
  /** Makes this a companion column, whose text is derived from the column `of`. */
  companion?: { of: string; derive(text: string): string };
}

export interface IndexSpec {
  columns: readonly string[];
  unique?: boolean;
  /** The index leaves out rows whose first column is null. Use it where most rows are like that. */
  sparse?: boolean;
}

/** Describes a table as it should be in the database. Every table also has an `id` column. */
export interface TableSpec {
  name: string;
  columns: readonly ColumnSpec[];
  indexes: readonly IndexSpec[];
  /** The resource that the table stores, and the column with the id of that resource's record. */
  owner?: { resource: string; column: string };
}

/** Names a generated table or column. A schema's names cannot contain two underscores, so the two never clash. */
export function internalName(owner: string, part: string): string {
  return `${owner}__${part}`;
}
