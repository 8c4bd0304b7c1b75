import { CompiledQuery, sql } from 'kysely';
import type { Dialect, StoredColumn } from './database';
import { sqliteTextIndex } from './text-index';

const DATA_VERSION = CompiledQuery.raw('pragma data_version');

export const sqliteDialect: Dialect = {
  // With `text` in a type's name, SQLite keeps a decimal's digits and does not make a float of it.
  types: { integer: 'integer', decimal: 'decimal text', text: 'text', day: 'date', instant: 'timestamp' },
  binaryCollation: '',
  idColumn: 'integer primary key autoincrement',
  placeholder: () => '?',
  inList: (value, list) => sql`${value} in (select value from json_each(${JSON.stringify(list)}))`,
  listParameter: JSON.stringify,
  inSubquery: (value, query) => sql`${value} in (${query})`,
  // SQLite adds exactly only in 64-bit integers, so billions, ones and millionths are each added by themselves.
  sumInParts(value) {
    const whole = sql`cast(${value} as integer)`;
    const millionths = sql`cast(substr(substr(${value}, instr(${value} || '.', '.') + 1) || '000000', 1, 6) as integer)`;
    return sql`sum(${whole} / 1000000000) || 'e9 ' || sum(${whole} % 1000000000) || ' '
      || sum(iif(${value} like '-%', -1, 1) * ${millionths}) || 'e-6'`;
  },
  textIndex: sqliteTextIndex,
  rowsOf: (rows, columns) =>
    sql`select ${sql.join(columns.map(({ name }) => sql`value ->> ${sql.lit(name)} as ${sql.id(name)}`))} from json_each(${JSON.stringify(rows)})`,

  // SQLite rolls back its id counters with the transaction, so there is nothing to reset.
  markIds: async () => async () => undefined,

  async lastIds(db) {
    const { rows } = await sql<{ name: string; seq: number }>`
      select name, seq from sqlite_sequence`.execute(db);
    return new Map(rows.map(({ name, seq }) => [name, seq]));
  },

  async setLastId(db, table, id) {
    await sql`delete from sqlite_sequence where name = ${table}`.execute(db);
    await sql`insert into sqlite_sequence (name, seq) values (${table}, cast(${id} as integer))`.execute(db);
  },

  dropTable: (db, table) => db.schema.dropTable(table).ifExists().execute(),
  checksReferencesAtOnce: false,
  dropsDefaults: false,
  likeAnyCase: (value, pattern) => sql`${value} like ${pattern} escape '\\'`,
  // Only a text with more bytes than characters is worth a call into JavaScript.
  withoutAccents: (value) =>
    sql`iif(length(${value}) < octet_length(${value}), without_accents(${value}), ${value})`,

  async dataVersion(db) {
    const { rows } = await db.executeQuery<{ data_version: number }>(DATA_VERSION);
    return String(rows[0]?.data_version);
  },

  async storedColumns(db) {
    const { rows } = await sql<StoredColumn>`
      select t.name as "table", c.name, lower(c.type) as type,
        (select k."table" from pragma_foreign_key_list(t.name) k where k."from" = c.name) as target
      from sqlite_schema t, pragma_table_info(t.name) c
      where t.type = 'table'`.execute(db);
    return rows;
  },

  async storedIndexes(db) {
    const { rows } = await sql<{ table: string; name: string }>`
      select tbl_name as "table", name from sqlite_schema where type = 'index'`.execute(db);
    return rows;
  },
};
