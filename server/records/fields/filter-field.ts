import { sql } from 'kysely';
import type { Dialect, Sql } from '../../db/database';

export type FilterFieldKind = 'text' | 'number' | 'decimal' | 'boolean' | 'day' | 'instant';

/** Something that a list can be filtered by, and perhaps sorted by. Text is compared in its folded form. */
export interface FilterField {
  kind: FilterFieldKind;
  /** Builds the condition that a record has a value in this field that passes the test. */
  where(test: (value: Sql) => Sql<boolean>): Sql<boolean>;
  /** The same field without spaces and punctuation, if that form is stored. */
  looseMatch?: FilterField;
  /** Like `where`, but tested record by record, which is cheaper when few records are left to test. */
  wherePerRow?: FilterField['where'];
  sortBy?: Sql;
  /** Set if the value is the name of the record that `column` refers to. */
  sortByReference?: { column: string; nameOf(id: Sql): Sql };
  neverEmpty?: boolean;
}

export function valueFilterField(kind: FilterFieldKind, value: Sql, neverEmpty = false): FilterField {
  return { kind, where: (test) => test(value), sortBy: value, neverEmpty };
}

/** Filters records by a field of another table, joined where the record's `value` equals that table's `column`. */
export function joinedFilterField(
  dialect: Dialect,
  value: Sql,
  table: string,
  column: string,
  inner: FilterField,
): FilterField {
  const joined = sql`select ${sql.id('r', column)} from ${sql.id(table)} r`;
  return {
    kind: inner.kind,
    looseMatch: inner.looseMatch && joinedFilterField(dialect, value, table, column, inner.looseMatch),
    where: (test) => dialect.inSubquery(value, sql`${joined} where ${inner.where(test)}`),
  };
}

/** Filters and sorts by a folded `column` of the record in `table` that `idColumn` refers to. */
export function referenceNameFilterField(
  dialect: Dialect,
  idColumn: string,
  table: string,
  column: string,
): FilterField {
  const value = sql.id('t', column);
  const source = sql`${sql.id(table)} t`;
  const id = sql.id('r', idColumn);
  const nameOf = (of: Sql) => sql`(select ${value} from ${source} where t.id = ${of})`;
  return {
    kind: 'text',
    where: (test) => dialect.inSubquery(id, sql`select t.id from ${source} where ${test(value)}`),
    sortBy: nameOf(id),
    sortByReference: { column: idColumn, nameOf },
  };
}
