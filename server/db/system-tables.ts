import type { Generated } from 'kysely';
import type { ColumnSpec, TableSpec } from './table-spec';

/** The tables that belong to no resource. Their keys are checked against the types below. */
const COLUMNS = {
  /** What has been done to this database once: tables made, steps run, starter records seeded. */
  ledger: {
    kind: { type: 'text', notNull: true },
    key: { type: 'text', notNull: true },
    value: { type: 'integer' },
  },
  /** The history. It has no foreign keys, because it outlives users and records. */
  audit: {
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
  session: {
    token_hash: { type: 'text', notNull: true },
    user_id: { type: 'integer', notNull: true, target: 'user', cascade: true },
    created_at: { type: 'instant', notNull: true },
    last_used_at: { type: 'instant', notNull: true },
    address: { type: 'text' },
    agent: { type: 'text' },
    /** An API token has one. */
    name: { type: 'text' },
    ended_at: { type: 'instant' },
  },
  second_factor: {
    user_id: { type: 'integer', notNull: true, target: 'user', cascade: true },
    secret: { type: 'text', notNull: true },
    /** The time step of the last code that was taken. Null until the first. */
    last_step: { type: 'integer' },
  },
  recovery_code: {
    user_id: { type: 'integer', notNull: true, target: 'user', cascade: true },
    hash: { type: 'text', notNull: true },
  },
  /** The counts of the rate limits. */
  allowance: {
    key: { type: 'text', notNull: true },
    used: { type: 'integer', notNull: true },
    ends_at: { type: 'instant', notNull: true },
  },
  /** The last daily backup that succeeded, and the tries since. */
  backup_run: {
    at: { type: 'instant', notNull: true },
    state: { type: 'text', notNull: true },
    error: { type: 'text' },
  },
  /** Where each user has signed in from. */
  known_address: {
    user_id: { type: 'integer', notNull: true, target: 'user', cascade: true },
    address: { type: 'text', notNull: true },
  },
  upload: {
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
  shipment_tally: {
    month: { type: 'text', notNull: true, binary: true },
    status_id: { type: 'integer', notNull: true },
    is_publish: { type: 'integer', notNull: true },
    total: { type: 'integer', notNull: true },
  },
  secret: { name: { type: 'text', notNull: true }, value: { type: 'text', notNull: true } },
  /** Mail that is to go, and what became of the rest. One with a `baseline` is written when it is due. */
  outbox: {
    resource: { type: 'text', notNull: true },
    record_id: { type: 'integer', notNull: true },
    address: { type: 'text', notNull: true },
    baseline: { type: 'text' },
    subject: { type: 'text' },
    body: { type: 'text' },
    state: { type: 'text', notNull: true },
    due_at: { type: 'instant', notNull: true },
    attempts: { type: 'integer', notNull: true },
    error: { type: 'text' },
  },
  /** Each address that has been sent news. */
  recipient: {
    address: { type: 'text', notNull: true },
    is_unsubscribed: { type: 'integer', notNull: true },
    link_version: { type: 'integer' },
  },
} as const satisfies Record<string, Record<string, Omit<ColumnSpec, 'name'>>>;

type Columns = typeof COLUMNS;

const INDEXES: {
  [Table in keyof Columns]: { columns: (keyof Columns[Table])[]; unique?: boolean; sparse?: boolean }[];
} = {
  ledger: [{ columns: ['kind', 'key'], unique: true }],
  audit: [
    { columns: ['resource', 'record_id'] },
    { columns: ['action'] },
    { columns: ['parent_id'], sparse: true },
    { columns: ['expires_at'], sparse: true },
  ],
  second_factor: [{ columns: ['user_id'], unique: true }],
  recovery_code: [{ columns: ['user_id'] }],
  allowance: [{ columns: ['key'], unique: true }],
  backup_run: [],
  shipment_tally: [{ columns: ['month', 'status_id', 'is_publish'], unique: true }],
  session: [{ columns: ['token_hash'], unique: true }, { columns: ['user_id'] }],
  known_address: [{ columns: ['user_id', 'address'], unique: true }],
  upload: [
    { columns: ['name'], unique: true },
    { columns: ['attached', 'created_at'] },
    { columns: ['loose_since'], sparse: true },
  ],
  secret: [{ columns: ['name'], unique: true }],
  outbox: [{ columns: ['state', 'due_at'] }, { columns: ['resource', 'record_id'] }],
  recipient: [{ columns: ['address'], unique: true }],
};

type CellOf<Column> =
  (Column extends { type: 'integer' } ? number : string) | (Column extends { notNull: true } ? never : null);

export type SystemTables = {
  [Table in keyof Columns]: { id: Generated<number> } & {
    -readonly [Name in keyof Columns[Table]]: CellOf<Columns[Table][Name]>;
  };
};

export function systemTables(): TableSpec[] {
  const indexes: Record<string, TableSpec['indexes']> = INDEXES;
  return Object.entries(COLUMNS).map(([name, columns]) => ({
    name,
    columns: Object.entries(columns).map(([column, spec]) => ({ name: column, ...spec })),
    indexes: indexes[name] ?? [],
  }));
}
