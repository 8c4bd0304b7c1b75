import type { Kysely, RawBuilder } from 'kysely';
import type { SystemTables } from './system-tables';
import type { ColumnType } from './table-spec';
import type { TextIndex } from './text-index';

/** What a column holds, in the same form on both databases: days and instants are ISO texts. */
export type Cell = string | number | null;
export type Cells = Record<string, Cell>;

export type Db = Kysely<SystemTables>;
export type Sql<Result = unknown> = RawBuilder<Result>;

export interface StoredColumn {
  table: string;
  name: string;
  /** One of `Dialect.types`, for a column that Haluan made. */
  type: string;
  /** The table that it refers to. */
  target: string | null;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Dialect {
  types: Record<ColumnType, string>;
  /** What follows the type of a text column so that it is ordered by code point. */
  binaryCollation: string;
  /** The definition of an `id` column that never gives a number twice. */
  idColumn: string;
  /** The mark for a statement's parameter, counted from 1. */
  placeholder(position: number): string;
  /** `value in (…)` as a single parameter, so that the list may be of any length. */
  inList(value: Sql, list: readonly (string | number)[]): Sql<boolean>;
  /** The parameter that `inList` binds, for a query that is compiled once and run with other lists. */
  listParameter(list: readonly (string | number)[]): unknown;
  /** `value in (query)`, in the form that stays quick under `not` and `or`, however many rows the query gives. */
  inSubquery(value: Sql, query: Sql): Sql<boolean>;
  textIndex: TextIndex;
  /** A query that gives these rows, from a single parameter. */
  rowsOf(rows: readonly Cells[], columns: readonly { name: string; type: ColumnType }[]): Sql;
  /** Gives the function that makes ids count on from where they stand now, after a rollback. */
  markIds(db: Db): Promise<() => Promise<void>>;
  /** The highest id that each table has ever given. */
  lastIds(db: Db): Promise<Map<string, number>>;
  setLastId(db: Db, table: string, id: number): Promise<void>;
  /** Whatever refers to it. Only while the schema is being changed. */
  dropTable(db: Db, table: string): Promise<void>;
  /** Also while the schema is being changed, so tables that refer to each other get their references after their rows. */
  checksReferencesAtOnce: boolean;
  /** `like`, ignoring the case of at least the ASCII letters. */
  likeAnyCase(value: Sql, pattern: string): Sql<boolean>;
  storedColumns(db: Db): Promise<StoredColumn[]>;
  storedIndexes(db: Db): Promise<{ table: string; name: string }[]>;
}

export interface Database {
  dialect: Dialect;
  /** For reads. They never wait for a write. */
  db: Db;
  /** For reads that may take long. They hold up no other request. */
  slowDb: Db;
  /** For reads that must all see the database as it was at one moment. */
  snapshot<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Runs `work` in a transaction. Writes take turns, so nothing changes between a check and its write. */
  write<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** A write that alters tables, with the precautions that the database needs for it. */
  changeSchema(work: (db: Db) => Promise<void>): Promise<void>;
  /** Waits for the writes under way. */
  close(): Promise<void>;
}

/** For generic code, whose tables are known only when it runs. */
export function untypedTables(db: Db) {
  return db.withTables<Record<string, Cells>>();
}
