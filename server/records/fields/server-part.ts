import type { Field, Fields } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import type { Cell, Sql } from '../../db/database';
import type { ColumnSpec, IndexSpec } from '../../db/table-spec';
import type { Edit } from '../core/edit';
import type { FilterField } from './filter-field';
import type { Reader, Writer } from '../core/reader';

/** A field in the place where it is stored. In SQL, its table goes by the alias `r`. */
export interface BoundField<F extends Field = Field> {
  resource: Resource;
  table: string;
  name: string;
  field: F;
}

/** Gives the table of a resource. */
export type TableOf = (resource: string) => string;

/** What the server knows about a type of field. */
export interface ServerPart<F extends Field> {
  /** Its columns in the record's table. The one with the field's name holds the value. */
  columns(name: string, field: F, tableOf: TableOf): ColumnSpec[];
  indexes?(bound: BoundField<F>): IndexSpec[];
  /** A table of its own, named after the field, whose rows have an `owner_id` and go with their owner. */
  ownTable?(bound: BoundField<F>, tableOf: TableOf): { columns: ColumnSpec[]; indexes: IndexSpec[] };

  /** The keys that it gives a row, and the SQL for each. */
  select(bound: BoundField<F>, reader: Reader): Record<string, Sql>;
  /** Those of its keys that go wherever the field does, also to visitors. */
  companions?(name: string): string[];
  /** Turns a stored cell that is not null into the value on the wire. */
  decode?(cell: NonNullable<Cell>, reader: Reader): unknown;
  /** Adds to rows what `select` cannot. */
  load?(bound: BoundField<F>, reader: Reader, rows: readonly (Values & { id: number })[]): Promise<void>;
  /** The names under which lists may sort and filter by it. */
  filterFields?(bound: BoundField<F>, reader: Reader): Record<string, FilterField>;

  /** Its folded text, for the search index. */
  searchText?(bound: BoundField<F>): Sql | undefined;
  /** A query for the ids that have a whole number, without its spaces and punctuation. */
  lookUp?(bound: BoundField<F>, loose: string, idColumn?: string): Sql | undefined;
  /** Checks new values against what is stored, and completes them. */
  resolve?(bound: BoundField<F>, writer: Writer, edits: readonly Edit[]): Promise<void>;
  /** Turns a value as it was read before a deletion into an input. The value itself unless given. */
  restored?(value: unknown): unknown;
  /** Stores what its columns do not hold, for records whose value changed. */
  save?(bound: BoundField<F>, writer: Writer, saved: readonly Saved[]): Promise<void>;
}

export interface Saved {
  id: number;
  isNew: boolean;
  values: Values;
}

export function bindFields(
  resource: Resource,
  table = resource.table,
  fields: Fields = resource.fields,
): BoundField[] {
  return Object.entries(fields).map(([name, field]) => ({ resource, table, name, field }));
}
