import { defineTable, type TableTypes } from './define-table';

/** The tables that belong to no resource and no feature. */
export const SYSTEM_TABLES = {
  /** One-off work that has been done to this database: tables created, steps run, starter records seeded. */
  ledger: defineTable(
    {
      kind: { type: 'text', notNull: true },
      key: { type: 'text', notNull: true },
      value: { type: 'integer' },
    },
    [{ columns: ['kind', 'key'], unique: true }],
  ),
  /** The history of changes. This table has no foreign keys, because its entries outlive users and records. */
  audit: defineTable(
    {
      at: { type: 'instant', notNull: true },
      user_id: { type: 'integer' },
      user_name: { type: 'text' },
      action: { type: 'text', notNull: true },
      resource: { type: 'text', notNull: true },
      record_id: { type: 'integer' },
      changes: { type: 'text' },
      /** The id of the parent, if the entry is the deletion of a record that belonged to another. */
      parent_id: { type: 'integer' },
      /** When the entry of a sign-in is removed, or the entry of a deletion loses the deleted values. */
      expires_at: { type: 'instant' },
    },
    [
      { columns: ['resource', 'record_id'] },
      { columns: ['action'] },
      { columns: ['parent_id'], sparse: true },
      { columns: ['expires_at'], sparse: true },
    ],
  ),
  /** One row for each save of an import that can still be undone. */
  import_change: defineTable(
    {
      /** The id of the import's entry in the history. */
      import_id: { type: 'integer', notNull: true },
      resource: { type: 'text', notNull: true },
      record_id: { type: 'integer', notNull: true },
      /** The record of the file's row: the saved one, or its parent. It is null for a record that rows only named. */
      row_id: { type: 'integer' },
      /** The version that the import found, or 0 if it created the record. */
      from_version: { type: 'integer', notNull: true },
      /** While the record has this version, it is as the import left it, or as the undo did. 0 says that it is not. */
      version: { type: 'integer', notNull: true },
      /** The former values of the changed fields, as JSON. It is null if the import created the record. */
      before: { type: 'text' },
      /** The version in the row, if the file was an export. */
      exported_version: { type: 'integer' },
      is_undone: { type: 'integer', notNull: true },
    },
    [{ columns: ['import_id'] }, { columns: ['record_id'] }],
  ),
  /** The names and ids of records that were merged into another. An import or a restore takes them for the kept record. */
  former_name: defineTable(
    {
      resource: { type: 'text', notNull: true },
      record_id: { type: 'integer', notNull: true },
      former_id: { type: 'integer', notNull: true },
      name: { type: 'text', notNull: true },
    },
    [{ columns: ['resource', 'record_id'] }],
  ),
  /** The counters of the rate limits. */
  allowance: defineTable(
    {
      key: { type: 'text', notNull: true },
      used: { type: 'integer', notNull: true },
      ends_at: { type: 'instant', notNull: true },
    },
    [{ columns: ['key'], unique: true }],
  ),
  /** The answers of the last day's writes that came with an `Idempotency-Key`. */
  idempotency_key: defineTable(
    {
      key_hash: { type: 'text', notNull: true },
      request_hash: { type: 'text', notNull: true },
      /** Encrypted with the key. It is null while the write is stored and its answer is not known yet. */
      answer: { type: 'text' },
      created_at: { type: 'instant', notNull: true },
    },
    [{ columns: ['key_hash'], unique: true }, { columns: ['created_at'] }],
  ),
  /** One row for each upload in the file store. */
  upload: defineTable(
    {
      name: { type: 'text', notNull: true },
      kind: { type: 'text', notNull: true },
      client_name: { type: 'text', notNull: true },
      size: { type: 'integer', notNull: true },
      width: { type: 'integer' },
      height: { type: 'integer' },
      is_drawing: { type: 'integer' },
      has_preview: { type: 'integer', notNull: true },
      uploader_id: { type: 'integer' },
      attached: { type: 'integer', notNull: true },
      /** When the clean-up job first found that nothing refers to the upload any more. */
      loose_since: { type: 'instant' },
      created_at: { type: 'instant', notNull: true },
    },
    [
      { columns: ['name'], unique: true },
      { columns: ['attached', 'created_at'] },
      { columns: ['loose_since'], sparse: true },
    ],
  ),
  /** The secrets that sign the keys in links. */
  secret: defineTable({ name: { type: 'text', notNull: true }, value: { type: 'text', notNull: true } }, [
    { columns: ['name'], unique: true },
  ]),
};

export type SystemTables = TableTypes<typeof SYSTEM_TABLES>;
