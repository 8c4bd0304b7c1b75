import { sql } from 'kysely';
import type { Dialect, Sql } from '../../db/database';

export type FilterFieldKind = 'text' | 'number' | 'boolean' | 'day' | 'instant';

/** Something that a list can be filtered by, and perhaps sorted by. Text is seen folded. */
export interface FilterField {
  kind: FilterFieldKind;
  /** The condition that a record has a value here that passes the test. */
  where(test: (value: Sql) => Sql<boolean>): Sql<boolean>;
  /** The same text without spaces and punctuation, where that is kept. */
  loosely?: FilterField;
  /** The same condition, asked record by record, which costs less where few records are left to ask. */
  whereEach?: FilterField['where'];
  sortBy?: Sql;
  /** It is the name of what a column refers to. */
  sortsThrough?: { column: string; nameOf(id: Sql): Sql };
  neverEmpty?: boolean;
}

export function valueFilterField(kind: FilterFieldKind, value: Sql, neverEmpty = false): FilterField {
  return { kind, where: (test) => test(value), sortBy: value, neverEmpty };
}

/** A filterField of another table's rows, seen from the records whose `value` stands in those rows' `column`. */
export function joinedFilterField(
  dialect: Dialect,
  value: Sql,
  table: string,
  column: string,
  inner: FilterField,
): FilterField {
  return {
    kind: inner.kind,
    loosely: inner.loosely && joinedFilterField(dialect, value, table, column, inner.loosely),
    where: (test) =>
      dialect.inSubquery(
        value,
        sql`select ${sql.id('r', column)} from ${sql.id(table)} r where ${inner.where(test)}`,
      ),
  };
}

/** A folded column of the record, in another table, that a column of this one refers to. */
export function referenceNameFilterField(
  dialect: Dialect,
  idColumn: string,
  table: string,
  column: string,
): FilterField {
  const [value, source] = [sql.id('t', column), sql`${sql.id(table)} t`];
  const id = sql.id('r', idColumn);
  const nameOf = (of: Sql) => sql`(select ${value} from ${source} where t.id = ${of})`;
  return {
    kind: 'text',
    where: (test) => dialect.inSubquery(id, sql`select t.id from ${source} where ${test(value)}`),
    sortBy: nameOf(id),
    sortsThrough: { column: idColumn, nameOf },
  };
}
