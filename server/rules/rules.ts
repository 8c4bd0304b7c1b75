import type { Values } from '../../resources/define/fields/field-type';
import type { Resource } from '../../resources/define/resource';
import type { Sql } from '../db/database';
import type { ComposedMail, PendingNotification } from '../features/mail/outbox';
import type { Edit } from '../records/core/edit';
import type { Reader, Writer } from '../records/records';
import type { ImportRules } from '../features/spreadsheets/import/import-rules';

/**
 * What a resource needs beyond its schema. Every write passes through these, whichever call it came by.
 * A file in this folder exports one as its default, and is found by being there.
 */
export interface Rules<Row extends Values = Values> {
  resource: Resource;
  /** Refuses stored records that the actor may not touch at all, by a change or a deletion. */
  guard?(writer: Writer, rows: readonly Row[]): Promise<void>;
  /** Looks at valid edits before they are stored. It adds to their problems, or throws a refusal. */
  checkSave?(writer: Writer, edits: readonly Edit<Row>[]): Promise<void>;
  checkDelete?(writer: Writer, rows: readonly Row[]): Promise<void>;
  /** Looks at what is stored just before a save, and gives what to do once it and `afterSave` are done. */
  watchSave?(writer: Writer, edits: readonly Edit<Row>[]): Promise<() => Promise<void>>;
  /** These two keep derived data true, in the same transaction. */
  afterSave?(writer: Writer, edits: readonly Edit<Row>[]): Promise<void>;
  afterDelete?(writer: Writer, rows: readonly Row[]): Promise<void>;
  /** Builds derived data that a database lacks, at start-up. */
  ensureDerived?(writer: Writer): Promise<void>;
  /** How many records there are, from something quicker than counting them. */
  total?(reader: Reader): Promise<number>;
  /** Completes rows as they are read. */
  present?(reader: Reader, rows: readonly Row[]): Promise<void>;
  /** More keys for a row that is answered by itself. */
  expand?(reader: Reader, row: Row): Promise<Values>;
  /** Filters that no field gives, by name. The record goes by the alias `r`. */
  conditions?: Record<string, (reader: Reader, value: string) => Promise<Sql<boolean>>>;
  /** Writes the news of a record that `queueNotification` has queued, once it is due. */
  composeMail?(reader: Reader, news: PendingNotification): Promise<ComposedMail>;
  importing?: ImportRules;
}
