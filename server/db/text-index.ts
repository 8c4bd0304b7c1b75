import { sql } from 'kysely';
import type { Db, Sql } from './database';

/** How a database finds a part of a text quickly, in a table of `id` and `text`. */
export interface TextIndex {
  /** For a table that is filled already. */
  create(db: Db, table: string): Promise<void>;
  drop(db: Db, table: string): Promise<void>;
  /** A query for the ids of the rows that hold a text. Undefined if the index cannot help with it. */
  find(table: string, text: string): Sql | undefined;
  /** The same test of one row, without the index. */
  holds(value: Sql, text: string): Sql<boolean>;
}

/** Every one that is asked for costs a walk through all the rows that have it, so only the rarest are. */
const TRIGRAMS_ASKED = 4;

const ftsOf = (table: string) => `${table}_trigrams`;

/** FTS5 without positions, which only narrows the rows down. Triggers keep it in step with its table. */
export const sqliteTextIndex: TextIndex = {
  async create(db, table) {
    const [own, fts] = [sql.id(table), sql.id(ftsOf(table))];
    for (const statement of [
      sql`create virtual table ${fts} using fts5 (text, content = ${sql.lit(table)}, content_rowid = 'id', tokenize = 'trigram case_sensitive 1', detail = none, columnsize = 0)`,
      sql`insert into ${fts} (${fts}) values ('rebuild')`,
      sql`create trigger ${sql.id(`${table}_added`)} after insert on ${own} begin insert into ${fts} (rowid, text) values (new.id, new.text); end`,
      sql`create trigger ${sql.id(`${table}_removed`)} after delete on ${own} begin insert into ${fts} (${fts}, rowid, text) values ('delete', old.id, old.text); end`,
    ]) {
      await statement.execute(db);
    }
  },
  drop: (db, table) => db.schema.dropTable(ftsOf(table)).ifExists().execute(),

  find(table, text) {
    const characters = [...text];
    const trigrams = [
      ...new Set(characters.slice(2).map((_last, at) => characters.slice(at, at + 3).join(''))),
    ];
    if (trigrams.length === 0) return undefined;
    // In a forwarder's numbers it is the digits that differ, and the later ones most.
    const digits = (trigram: string) => trigram.replace(/\D/g, '').length;
    const asked = trigrams
      .reverse()
      .sort((a, b) => digits(b) - digits(a))
      .slice(0, TRIGRAMS_ASKED);
    const query = asked.map((trigram) => `"${trigram.replaceAll('"', '""')}"`).join(' ');
    return sql`select rowid as id from ${sql.id(ftsOf(table))} (${query}) where instr(text, ${text}) > 0`;
  },
  holds: (value, text) => sql`instr(${value}, ${text}) > 0`,
};

export const postgresTextIndex: TextIndex = {
  async create(db, table) {
    await sql`create extension if not exists pg_trgm`.execute(db);
    // Without the list of pending entries, which every search would have to read through.
    await sql`create index on ${sql.id(table)} using gin (text gin_trgm_ops) with (fastupdate = off)`.execute(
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
