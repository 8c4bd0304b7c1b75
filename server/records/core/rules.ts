import type { z } from 'zod';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import type { Sql } from '../../db/database';
import type { Edit } from './edit';
import type { Reader, Writer } from './reader';

/**
 * The hooks for what a resource needs beyond its schema. Every write passes through them, whichever call it came by.
 * A resource may have several sets of rules, and then all of them run.
 *
 * Two features add a hook to this interface: mail adds `composeMail`, and spreadsheets adds `importing`.
 */
export interface Rules<Row extends Values = Values> {
  resource: Resource;
  /** Refuses stored records that the actor may neither change nor delete. */
  guard?(writer: Writer, rows: readonly Row[]): Promise<void>;
  /** Looks at valid edits before they are stored. It adds to their problems, or throws a refusal. */
  checkSave?(writer: Writer, edits: readonly Edit<Row>[]): Promise<void>;
  checkDelete?(writer: Writer, rows: readonly Row[]): Promise<void>;
  /** Reads the state just before a save, and returns a function that runs after every `afterSave`. */
  watchSave?(writer: Writer, edits: readonly Edit<Row>[]): Promise<() => Promise<void>>;
  /** These two update derived data, in the same transaction. */
  afterSave?(writer: Writer, edits: readonly Edit<Row>[]): Promise<void>;
  afterDelete?(writer: Writer, rows: readonly Row[]): Promise<void>;
  /** Builds derived data that a database lacks, at start-up. */
  ensureDerived?(writer: Writer): Promise<void>;
  /** The number of records, from something quicker than counting them. */
  total?(reader: Reader): Promise<number>;
  /** Completes rows as they are read. */
  present?(reader: Reader, rows: readonly Row[]): Promise<void>;
  /** More keys for a record that is answered by itself, and not in a list. */
  expand?(reader: Reader, row: Row): Promise<Values>;
  /** The keys that `present` and `expand` add, for the OpenAPI document. */
  addedKeys?: z.ZodObject;
  /** Filters that no field gives, by name. In their SQL, the record's table has the alias `r`. */
  conditions?: Record<string, (reader: Reader, value: string) => Promise<Sql<boolean>>>;
}
