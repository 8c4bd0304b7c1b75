import type { Field, Fields } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import type { Cell, Sql } from '../../db/database';
import type { ColumnSpec, IndexSpec } from '../../db/table-spec';
import { memoise } from '../../memoise';
import type { Edit } from '../core/edit';
import type { FilterField } from './filter-field';
import type { Reader, Writer } from '../core/reader';

/** A field together with its name and the table that stores it. In SQL, that table has the alias `r`. */
export interface BoundField<F extends Field = Field> {
  resource: Resource;
  table: string;
  name: string;
  field: F;
}

/** Returns the table name of a resource. */
export type TableOf = (resource: string) => string;

/** The server half of a field type: how its values are stored, read, filtered and checked. */
export interface ServerPart<F extends Field> {
  /** Returns the field's columns in the record's table. The column with the field's name stores the value. */
  columns(name: string, field: F, tableOf: TableOf): ColumnSpec[];
  indexes?(bound: BoundField<F>): IndexSpec[];
  /** Describes a child table, named after the field, whose rows have an `owner_id` and are deleted with their owner. */
  ownTable?(bound: BoundField<F>, tableOf: TableOf): { columns: ColumnSpec[]; indexes: IndexSpec[] };

  /** Returns the keys that the field adds to a row, with the SQL for each. */
  select(bound: BoundField<F>, reader: Reader): Record<string, Sql>;
  /** Returns a `left join` that `select` reads from. It must not repeat the record. */
  join?(bound: BoundField<F>, reader: Reader): Sql | undefined;
  /** Returns the extra keys that are sent wherever the field is, even to visitors. */
  extraKeys?(name: string): string[];
  /** Converts a stored cell that is not null into the value that the API sends. */
  decode?(cell: NonNullable<Cell>, reader: Reader, field: F): unknown;
  /** Adds to rows what `select` cannot. */
  load?(bound: BoundField<F>, reader: Reader, rows: readonly (Values & { id: number })[]): Promise<void>;
  /** Returns the names under which lists may sort and filter by the field. */
  filterFields?(bound: BoundField<F>, reader: Reader): Record<string, FilterField>;

  /** Returns the SQL for the field's folded text, for the search index. */
  searchText?(bound: BoundField<F>): Sql | undefined;
  /** Returns a query for the ids of the records whose value, without spaces and punctuation, is `looseText`. */
  lookUp?(bound: BoundField<F>, looseText: string, idColumn?: string): Sql | undefined;
  /** Rewrites what people paste to the form that the field takes, before it is parsed. Forms and imports both use it. */
  tidy?(input: unknown, field: F): unknown;
  /** Completes an update's input from the stored value, before it is parsed. */
  withStored?(input: unknown, stored: unknown, field: F): unknown;
  /** Checks new values against what is stored, and completes them. */
  resolve?(bound: BoundField<F>, writer: Writer, edits: readonly Edit[]): Promise<void>;
  /** Converts a value of a deleted record into the input that restores it. The default is the value itself. */
  restored?(value: unknown): unknown;
  /** Stores whatever is not in the field's columns, for the records whose value changed. */
  save?(bound: BoundField<F>, writer: Writer, saved: readonly Saved[]): Promise<void>;
}

export interface Saved {
  id: number;
  isNew: boolean;
  values: Values;
}

export function bindFieldsIn(resource: Resource, table: string, fields: Fields): BoundField[] {
  return Object.entries(fields).map(([name, field]) => ({ resource, table, name, field }));
}

/** Returns a resource's own fields. They are the same objects each time, so what follows from them can be memoised. */
export const bindFields = memoise((resource: Resource): readonly BoundField[] =>
  bindFieldsIn(resource, resource.table, resource.fields),
);
