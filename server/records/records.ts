import type { Catalogue } from '../../resources/define/catalogue';
import type { Actor } from '../auth/actor';
import type { Database, Db, Dialect } from '../db/database';
import type { TableSpec } from '../db/table-spec';
import type { Rules } from '../rules/rules';
import { tablesFor } from './tables';

/** What it takes to read records. */
export interface Reader {
  db: Db;
  dialect: Dialect;
  catalogue: Catalogue;
  tables: readonly TableSpec[];
  /** By table. */
  rules: ReadonlyMap<string, Rules>;
  timeZone: string;
}

/** A reader inside a transaction, which writes on somebody's behalf. */
export interface Writer extends Reader {
  actor: Actor;
  now: string;
}

export interface Records {
  reader: Reader;
  /** All that `work` writes is stored, or none of it. */
  write<Result>(actor: Actor, work: (writer: Writer) => Promise<Result>): Promise<Result>;
}

export function openRecords(
  database: Database,
  catalogue: Catalogue,
  rules: readonly Rules[],
  timeZone: string,
): Records {
  const reader: Reader = {
    db: database.db,
    dialect: database.dialect,
    catalogue,
    tables: tablesFor(catalogue),
    rules: new Map(rules.map((entry) => [entry.resource.table, entry])),
    timeZone,
  };
  return {
    reader,
    write: (actor, work) =>
      database.write((db) => work({ ...reader, db, actor, now: new Date().toISOString() })),
  };
}
