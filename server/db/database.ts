import type { Kysely, RawBuilder } from 'kysely';
import type { SystemTables } from './system-tables';
import type { ColumnType } from './table-spec';
import type { TextIndex } from './text-index';

/** A column's value, in the same form on both databases: days and instants are ISO text, and decimals are text too. */
export type Cell = string | number | null;
export type Cells = Record<string, Cell>;

export type Db = Kysely<SystemTables>;
export type Sql<Result = unknown> = RawBuilder<Result>;

export interface StoredColumn {
  table: string;
  name: string;
  /** One of `Dialect.types`, for a column that Haluan made. */
  type: string;
  /** The table that the column refers to. */
  target: string | null;
}

/** All that differs between SQLite and PostgreSQL. */
export interface Dialect {
  types: Record<ColumnType, string>;
  /** The SQL after the type of a text column that makes the column sort by code point. */
  binaryCollation: string;
  /** The definition of an `id` column that never reuses a number. */
  idColumn: string;
  /** Returns the placeholder for a statement's parameter. Positions start at 1. */
  placeholder(position: number): string;
  /** Builds `value in (…)` with a single parameter, so that the list may be of any length. */
  inList(value: Sql, list: readonly (string | number)[]): Sql<boolean>;
  /** Returns the parameter that `inList` binds, for a query that is compiled once and run with other lists. */
  listParameter(list: readonly (string | number)[]): unknown;
  /** Builds `value in (query)` in a form that stays quick under `not` and `or`, however many rows the query has. */
  inSubquery(value: Sql, query: Sql): Sql<boolean>;
  /** Builds the exact sum of integers or decimals, as text: one or more numbers, with spaces between, that add up to it. */
  sumInParts(value: Sql): Sql<string | null>;
  textIndex: TextIndex;
  /** Builds a query that returns these rows, from a single parameter. */
  rowsOf(rows: readonly Cells[], columns: readonly { name: string; type: ColumnType }[]): Sql;
  /** Notes the current id counters. Call the returned function after a rollback to reset them. */
  markIds(db: Db): Promise<() => Promise<void>>;
  /** Returns the highest id that each table has ever used. */
  lastIds(db: Db): Promise<Map<string, number>>;
  setLastId(db: Db, table: string, id: number): Promise<void>;
  /** Drops a table even if others refer to it. Call it only while the schema is being changed. */
  dropTable(db: Db, table: string): Promise<void>;
  /**
   * True if foreign keys are checked even during a schema change. Tables that refer to each other must then get their
   * references after their rows.
   */
  checksReferencesAtOnce: boolean;
  /** True if a column's default can be dropped. A new column's default fills the existing rows without writing them. */
  dropsDefaults: boolean;
  /** Builds a `like` that ignores the case of at least the ASCII letters. */
  likeAnyCase(value: Sql, pattern: string): Sql<boolean>;
  /** Builds what `withoutAccents` in `contract/folding.ts` gives for a text. */
  withoutAccents(value: Sql): Sql;
  /** Returns a text that changes whenever another connection, of any process, commits a change. */
  dataVersion(db: Db): Promise<string>;
  storedColumns(db: Db): Promise<StoredColumn[]>;
  storedIndexes(db: Db): Promise<{ table: string; name: string }[]>;
}

export interface Database {
  dialect: Dialect;
  /** The connection for ordinary reads, which never wait for a write. */
  db: Db;
  /** The connection for reads that may take long, so that they delay no other request. */
  slowDb: Db;
  /** Runs reads that must all see the database as it was at one moment. */
  snapshot<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Runs `work` in a transaction. Writes run one at a time, so nothing changes between a check and its write. */
  write<Result>(work: (db: Db) => Promise<Result>): Promise<Result>;
  /** Runs a write that alters tables, with the precautions that the database needs for it. */
  changeSchema(work: (db: Db) => Promise<void>): Promise<void>;
  /** Fails if writes do not get through: one has held the lock for `stuckMs`, or the last failed and so does another. */
  checkWrites(stuckMs: number): Promise<void>;
  /** Waits for pending writes, and then closes the connections. */
  close(): Promise<void>;
}

export interface OpenOptions {
  /** Refuses a database that another process has open, and keeps others out until it is closed. */
  isExclusive?: boolean;
}

export const IN_USE =
  'A running Haluan, or another program, has this database open. Stop it first. Nothing has been changed.';

/** Lets generic code query tables whose names are known only at run time. */
export function untypedTables(db: Db) {
  return db.withTables<Record<string, Cells>>();
}
