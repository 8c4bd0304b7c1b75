import type { z } from 'zod';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import type { Sql } from '../../db/database';
import type { Actor } from './actor';
import type { Edit } from './edit';
import type { Reader, Writer } from './reader';

/**
 * The hooks for what a resource needs beyond its schema. Every save and deletion of its records runs them.
 * A resource may have several sets of rules, and then all of them run.
 *
 * Features add hooks too: mail `composeMail` and `composeJointMail`, merge `beforeMerge`, and spreadsheets `importing`.
 */
export interface Rules<Row extends Values = Values> {
  resource: Resource;
  /** Refuses stored records that the actor may neither change nor delete. */
  guard?(writer: Writer, rows: readonly Row[]): Promise<void>;
  /** Checks valid edits before they are stored, and either adds to their `problems` or throws a `Refusal`. */
  checkSave?(writer: Writer, edits: readonly Edit<Row>[]): Promise<void>;
  checkDelete?(writer: Writer, rows: readonly Row[]): Promise<void>;
  /** Reads the state just before a save, and returns a function that runs after every `afterSave`. */
  watchSave?(writer: Writer, edits: readonly Edit<Row>[]): Promise<() => Promise<void>>;
  /** `afterSave` and `afterDelete` update derived data, in the same transaction. */
  afterSave?(writer: Writer, edits: readonly Edit<Row>[]): Promise<void>;
  afterDelete?(writer: Writer, rows: readonly Row[]): Promise<void>;
  /** Builds derived data that a database lacks, at start-up. */
  ensureDerived?(writer: Writer): Promise<void>;
  /** Returns the ids that a select may offer this user for a new choice, or undefined for all. */
  choosableIds?(reader: Reader, actor: Actor): Promise<number[] | undefined>;
  /** Returns the number of records from a source that is quicker than counting them. */
  total?(reader: Reader): Promise<number>;
  /** Adds computed values to rows as they are read. */
  present?(reader: Reader, rows: readonly Row[]): Promise<void>;
  /** Returns extra keys for a record that is requested by itself, not as part of a list. */
  expand?(reader: Reader, row: Row): Promise<Values>;
  /** The keys that `present` and `expand` add, for the OpenAPI document. */
  addedKeys?: z.ZodObject;
  /** Extra list filters that belong to no field, by name. In their SQL, the record's table has the alias `r`. */
  conditions?: Record<string, (reader: Reader, value: string) => Promise<Sql<boolean> | ListCondition<Row>>>;
}

/** A list filter that also orders its records, or says more about each. */
export interface ListCondition<Row extends Values = Values> {
  where: Sql<boolean>;
  /** The list's order, unless the caller names a column to sort by. */
  orderBy?: readonly Sql[];
  /** Adds keys to the rows of a page. */
  annotate?(rows: readonly Row[]): Promise<void>;
}
