import { sql } from 'kysely';
import type { Catalogue } from '../../resources/define/catalogue';
import type { Actor } from './core/actor';
import type { Config } from '../config';
import type { Database, Db, Dialect } from '../db/database';
import type { TableSpec } from '../db/table-spec';
import { Refusal } from '../refusal';
import type { Rules } from '../rules/rules';
import { tablesFor } from './tables';

/** What it takes to read records. */
export interface Reader {
  db: Db;
  /** For reads that may take long. In a write it is `db`. */
  slowDb: Db;
  dialect: Dialect;
  catalogue: Catalogue;
  tables: readonly TableSpec[];
  /** By table. */
  rules: ReadonlyMap<string, Rules>;
  timeZone: string;
  /** Makes something only once for this server, such as what follows from a schema. */
  remember<Value>(owner: object, name: string, make: () => Value): Value;
  config: Config;
  /** Where visitors reach us, for links. Without PUBLIC_URL it is known once the server listens. */
  site: { origin: string };
}

/** A reader inside a transaction, which writes on somebody's behalf. */
export interface Writer extends Reader {
  actor: Actor;
  now: string;
  /** Where the write comes from, if not from somebody's own hands. */
  source?: 'import' | 'restore';
}

export interface Records {
  reader: Reader;
  /** All that `work` writes is stored, or none of it. */
  write<Result>(actor: Actor, work: (writer: Writer) => Promise<Result>): Promise<Result>;
  /** A write that is kept only if its result says so. One that is not leaves no trace, not even a gap in the ids. */
  attempt<Result>(
    actor: Actor,
    work: (writer: Writer) => Promise<Result>,
    isKept: (result: Result) => boolean,
  ): Promise<Result>;
}

export function openRecords(
  database: Database,
  catalogue: Catalogue,
  rules: readonly Rules[],
  config: Config,
): Records {
  const { dialect } = database;
  const reader: Reader = {
    db: database.db,
    slowDb: database.slowDb,
    // Rule files written for release 0.1.0 know these two methods by their former names.
    dialect: Object.assign({ among: dialect.inList, amongRows: dialect.inSubquery }, dialect),
    catalogue,
    tables: tablesFor(catalogue),
    rules: new Map(rules.map((entry) => [entry.resource.table, entry])),
    remember: memory(),
    timeZone: config.timeZone,
    config,
    site: { origin: config.publicUrl ?? `http://${config.host}:${config.port}` },
  };
  const write: Records['write'] = (actor, work) =>
    database.write((db) => work({ ...reader, db, slowDb: db, actor, now: new Date().toISOString() }));

  const attempt: Records['attempt'] = (actor, work, isKept) =>
    write(actor, async (writer) => {
      const rewindIds = await writer.dialect.markIds(writer.db);
      await sql`savepoint attempt`.execute(writer.db);
      const undo = () => sql`rollback to savepoint attempt`.execute(writer.db).then(rewindIds);
      const result = await work(writer).catch(async (error: unknown) => {
        if (error instanceof Refusal) await undo();
        throw error;
      });
      if (!isKept(result)) await undo();
      return result;
    });

  return { reader, write, attempt };
}

function memory(): Reader['remember'] {
  const owners = new WeakMap<object, Map<string, unknown>>();
  return <Value>(owner: object, name: string, make: () => Value) => {
    const made = owners.get(owner) ?? new Map<string, unknown>();
    if (!made.has(name)) owners.set(owner, made.set(name, make()));
    return made.get(name) as Value;
  };
}
