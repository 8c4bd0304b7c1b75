import { sql } from 'kysely';
import type { Db, Sql } from './database';

/** A trigram index for quick substring search in a table with the columns `id` and `text`. Each text ends in a line break. */
export interface TextIndex {
  /** Indexes a table that already has its rows. */
  create(db: Db, table: string): Promise<void>;
  drop(db: Db, table: string): Promise<void>;
  /** Returns a query for the ids of the rows that contain a text, or undefined if the index cannot help. */
  find(table: string, text: string): Sql | undefined;
  /** Builds the condition that `value` contains a text, without using the index. */
  holds(value: Sql, text: string): Sql<boolean>;
}

/** Each trigram in a query costs a scan of all the rows that have it, so only the rarest few are used. */
const MAX_TRIGRAMS = 4;

const ftsTableOf = (table: string) => `${table}_trigrams`;
const termsTableOf = (table: string) => `${table}_trigram_terms`;

/** Uses FTS5 without positions, so the index only narrows down the rows. Triggers keep the index up to date. */
export const sqliteTextIndex: TextIndex = {
  async create(db, table) {
    const content = sql.id(table);
    const fts = sql.id(ftsTableOf(table));
    for (const statement of [
      sql`create virtual table ${fts} using fts5 (text, content = ${sql.lit(table)}, content_rowid = 'id', tokenize = 'trigram case_sensitive 1', detail = none, columnsize = 0)`,
      sql`insert into ${fts} (${fts}) values ('rebuild')`,
      sql`create virtual table ${sql.id(termsTableOf(table))} using fts5vocab (${fts}, instance)`,
      sql`create trigger ${sql.id(`${table}_added`)} after insert on ${content} begin insert into ${fts} (rowid, text) values (new.id, new.text); end`,
      sql`create trigger ${sql.id(`${table}_removed`)} after delete on ${content} begin insert into ${fts} (${fts}, rowid, text) values ('delete', old.id, old.text); end`,
    ]) {
      await statement.execute(db);
    }
  },
  async drop(db, table) {
    for (const name of [termsTableOf(table), ftsTableOf(table)])
      await db.schema.dropTable(name).ifExists().execute();
  },

  find(table, text) {
    // FTS5 takes these three characters for one.
    if (/[\ufffd-\uffff]/.test(text)) return undefined;
    const characters = [...text];
    if (characters.length === 2) return findPair(table, text);
    const trigrams = characters.slice(2).map((_last, index) => characters.slice(index, index + 3).join(''));
    if (trigrams.length === 0) return undefined;
    // Trigrams with digits are the rarest: a forwarder's numbers differ in their digits, and most in the later ones.
    const digits = (trigram: string) => trigram.replace(/\D/g, '').length;
    const rarest = [...new Set(trigrams)]
      .reverse()
      .sort((a, b) => digits(b) - digits(a))
      .slice(0, MAX_TRIGRAMS);
    const query = rarest.map((trigram) => `"${trigram.replaceAll('"', '""')}"`).join(' ');
    const found = sql`select rowid as id from ${sql.id(ftsTableOf(table))} (${query})`;
    return trigrams.length === 1 ? found : sql`${found} where instr(text, ${text}) > 0`;
  },
  holds: (value, text) => sql`instr(${value}, ${text}) > 0`,
};

/**
 * Two letters are found as the start of any trigram, which the line break at the end of a text makes sure of. The query
 * steps from one such trigram to the next, without reading their rows, and then asks the index for all of them.
 */
function findPair(table: string, pair: string): Sql {
  const firstFrom = (start: Sql | string) =>
    sql`(select term from ${sql.id(termsTableOf(table))} where term >= ${start} limit 1)`;
  const query = sql`
    with recursive steps (trigram) as (
      select ${firstFrom(pair)}
      union all select ${firstFrom(sql`trigram || ' '`)} from steps where substr(trigram, 1, 2) = ${pair}
    )
    select coalesce(string_agg('"' || replace(trigram, '"', '""') || '"', ' OR '), '""')
    from steps where substr(trigram, 1, 2) = ${pair}`;
  return sql`select rowid as id from ${sql.id(ftsTableOf(table))} ((${query}))`;
}

export const postgresTextIndex: TextIndex = {
  async create(db, table) {
    await sql`create extension if not exists pg_trgm`.execute(db);
    // A provider may keep extensions in a schema that is not on the search path.
    const { rows } = await sql<{ name: string }>`
      select nspname as name from pg_namespace n join pg_extension e on e.extnamespace = n.oid
      where extname = 'pg_trgm'`.execute(db);
    const operators = sql.id(...rows.map(({ name }) => name), 'gin_trgm_ops');
    // `fastupdate` is off, because every search would have to scan its list of pending entries.
    await sql`create index on ${sql.id(table)} using gin (text ${operators}) with (fastupdate = off)`.execute(
      db,
    );
  },
  drop: async () => undefined,
  find: (table, text) =>
    [...text].length < 3
      ? undefined
      : sql`select id from ${sql.id(table)} where text like ${`%${escapeLike(text)}%`}`,
  holds: (value, text) => sql`strpos(${value}, ${text}) > 0`,
};

export function escapeLike(text: string): string {
  return text.replace(/[\\%_]/g, '\\$&');
}
