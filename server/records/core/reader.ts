import type { Catalogue } from '../../../resources/define/catalogue';
import type { Resource } from '../../../resources/define/resource';
import type { Config } from '../../config';
import type { Db, Dialect } from '../../db/database';
import type { TableSpec } from '../../db/table-spec';
import type { Log } from '../../log';
import type { Actor } from './actor';
import type { Edit } from './edit';
import type { Rules } from './rules';

/** What every function that reads records is given: the database, the schemas and the settings. */
export interface Reader {
  db: Db;
  /** The connection for reads that may take long. In a write, this is the same as `db`. */
  slowDb: Db;
  /** Rule files written for release 0.1.0 know `inList` as `among`, and `inSubquery` as `amongRows`. */
  dialect: Dialect & { among: Dialect['inList']; amongRows: Dialect['inSubquery'] };
  catalogue: Catalogue;
  tables: readonly TableSpec[];
  /** Returns the rules of a resource's table: those of the features, and then those in `server/rules/`. */
  rulesFor(table: string): readonly Rules[];
  timeZone: string;
  /** Memoises `make` for this server, by `owner` and `name`. Use it for values that depend only on a schema. */
  remember<Value>(owner: object, name: string, make: () => Value): Value;
  config: Config;
  log: Log;
  /** The site's public origin, for links. Without PUBLIC_URL, the origin is known only once the server listens. */
  site: { origin: string };
}

/** Is told what an upgrade is doing, and how much of that it has done. */
export type OnProgress = (work: string, count?: { done: number; total: number }) => void;

/** A reader inside a transaction, which writes on behalf of its actor. */
export interface Writer extends Reader {
  actor: Actor;
  now: string;
  /**
   * Where the write comes from, if it is not a form or a call of the API. A `restore` brings back what was stored
   * before: a deleted record, or the values that an import changed.
   */
  source?: 'import' | 'restore' | 'merge';
  /** Is told of every save that changes something, once it is written. */
  onSave?(resource: Resource, edits: readonly Edit[]): void;
  /** Set at start-up, so that an `ensureDerived` that takes long can show its progress. */
  onProgress?: OnProgress;
}
