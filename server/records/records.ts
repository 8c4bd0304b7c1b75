import { sql } from 'kysely';
import type { Catalogue } from '../../resources/define/catalogue';
import type { Actor } from './core/actor';
import type { Config } from '../config';
import type { Database } from '../db/database';
import type { TableDefinitions } from '../db/define-table';
import type { Log } from '../log';
import { Refusal } from '../refusal';
import { aroundWrites } from './around-writes';
import type { Reader, Writer } from './core/reader';
import type { Rules } from './core/rules';
import { tablesFor } from './tables';

export type { Reader, Writer };

/** The entry point to the records: a reader, and transactions that provide a writer. */
export interface Records {
  reader: Reader;
  /** Runs `work` in a transaction, so that either all of its writes are stored or none. */
  write<Result>(actor: Actor, work: (writer: Writer) => Promise<Result>): Promise<Result>;
  /** Like `write`, but rolls back unless `isKept` accepts the result. The rollback leaves no gap in the ids. */
  attempt<Result>(
    actor: Actor,
    work: (writer: Writer) => Promise<Result>,
    isKept: (result: Result) => boolean,
  ): Promise<Result>;
}

interface RecordsOptions {
  catalogue: Catalogue;
  rules: readonly Rules[];
  /** The tables that the features have beside those of the resources. */
  featureTables: TableDefinitions;
  config: Config;
  log: Log;
}

export function openRecords(
  database: Database,
  { catalogue, rules, featureTables, config, log }: RecordsOptions,
): Records {
  const { dialect } = database;
  const rulesByTable = new Map<string, Rules[]>();
  for (const each of rules)
    rulesByTable.set(each.resource.table, [...(rulesByTable.get(each.resource.table) ?? []), each]);
  const reader: Reader = {
    db: database.db,
    slowDb: database.slowDb,
    dialect: Object.assign({ among: dialect.inList, amongRows: dialect.inSubquery }, dialect),
    catalogue,
    tables: tablesFor(catalogue, featureTables),
    rulesFor: (table) => rulesByTable.get(table) ?? [],
    remember: memoiser(),
    timeZone: config.timeZone,
    config,
    log,
    site: { origin: config.publicUrl ?? `http://${config.host}:${config.port}` },
  };
  const transact: Records['write'] = (actor, work) =>
    database.write((db) => work({ ...reader, db, slowDb: db, actor, now: new Date().toISOString() }));

  const write: Records['write'] = (actor, work) => {
    const around = aroundWrites.getStore();
    return transact(actor, around ? (writer) => around(writer.db, () => work(writer)) : work);
  };

  const attempt: Records['attempt'] = (actor, work, isKept) =>
    transact(actor, async (writer) => {
      const resetIds = await writer.dialect.markIds(writer.db);
      await sql`savepoint attempt`.execute(writer.db);
      const undo = () => sql`rollback to savepoint attempt`.execute(writer.db).then(resetIds);
      const result = await work(writer).catch(async (error: unknown) => {
        if (error instanceof Refusal) await undo();
        throw error;
      });
      if (!isKept(result)) await undo();
      return result;
    });

  return { reader, write, attempt };
}

function memoiser(): Reader['remember'] {
  const owners = new WeakMap<object, Map<string, unknown>>();
  return <Value>(owner: object, name: string, make: () => Value) => {
    const made = owners.get(owner) ?? new Map<string, unknown>();
    if (!made.has(name)) owners.set(owner, made.set(name, make()));
    return made.get(name) as Value;
  };
}
