import { defineTable, type TableTypes } from './define-table';

/** The tables that belong to no resource and no feature. */
export const SYSTEM_TABLES = {
  /** What has been done to this database once: tables made, steps run, starter records seeded. */
  ledger: defineTable(
    {
      kind: { type: 'text', notNull: true },
      key: { type: 'text', notNull: true },
      value: { type: 'integer' },
    },
    [{ columns: ['kind', 'key'], unique: true }],
  ),
  /** The history. It has no foreign keys, because it outlives users and records. */
  audit: defineTable(
    {
      at: { type: 'instant', notNull: true },
      user_id: { type: 'integer' },
      user_name: { type: 'text' },
      action: { type: 'text', notNull: true },
      resource: { type: 'text', notNull: true },
      record_id: { type: 'integer' },
      changes: { type: 'text' },
      /** Of a deleted record that belonged to another. */
      parent_id: { type: 'integer' },
      /** When a sign-in goes, or a deletion loses its values. */
      expires_at: { type: 'instant' },
    },
    [
      { columns: ['resource', 'record_id'] },
      { columns: ['action'] },
      { columns: ['parent_id'], sparse: true },
      { columns: ['expires_at'], sparse: true },
    ],
  ),
  /** The counts of the rate limits. */
  allowance: defineTable(
    {
      key: { type: 'text', notNull: true },
      used: { type: 'integer', notNull: true },
      ends_at: { type: 'instant', notNull: true },
    },
    [{ columns: ['key'], unique: true }],
  ),
  /** Each file in the file store. */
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
      /** When a sweep first found that nothing refers to it any more. */
      loose_since: { type: 'instant' },
      created_at: { type: 'instant', notNull: true },
    },
    [
      { columns: ['name'], unique: true },
      { columns: ['attached', 'created_at'] },
      { columns: ['loose_since'], sparse: true },
    ],
  ),
  /** What the keys of links are signed with. */
  secret: defineTable({ name: { type: 'text', notNull: true }, value: { type: 'text', notNull: true } }, [
    { columns: ['name'], unique: true },
  ]),
};

export type SystemTables = TableTypes<typeof SYSTEM_TABLES>;
