import { sql } from 'kysely';
import { loosen, withoutAccents } from '../../contract/folding';
import { allFields, type Resource } from '../../resources/define/resource';
import type { Dialect, Sql } from '../db/database';
import { deleteFromLedger, readLedger, writeLedger } from '../db/ledger';
import { internalName } from '../db/table-spec';
import { memoise } from '../memoise';
import { serverPart } from './fields';
import { queryByIds } from './fields/query-by-ids';
import { bindFields } from './fields/server-part';
import type { Reader, Writer } from './core/reader';

/**
 * A `large` resource has a search table with one row for each record: its searchable texts joined and without accents,
 * under a trigram index. The names of referenced records are left out, so renaming a shipper changes nothing here.
 */

/** Up to this many hits are fetched as ids. A search with more is tested row by row, which soon fills a page. */
const MAX_ID_HITS = 2_000;

/** Without its punctuation, a shorter text such as `1/2` would be found nearly everywhere. */
const MIN_LOOSE_LENGTH = 5;

/** Raise this when the indexed text or the index changes its form, so that start-up builds them again. */
const INDEX_VERSION = 2;

const searchTableOf = ({ table }: Resource) => internalName(table, 'search_text');

const searchedFields = memoise((resource: Resource) =>
  bindFields(resource).filter(({ field }) => field.search),
);

const indexedTexts = memoise((resource: Resource): ReadonlyMap<string, Sql> => {
  return new Map(
    searchedFields(resource).flatMap((bound) => {
      const text = serverPart(bound.field).searchText?.(bound);
      return text ? [[bound.name, text] as const] : [];
    }),
  );
});

export const indexedFields = memoise((resource: Resource): readonly string[] =>
  resource.large ? [...indexedTexts(resource).keys()] : [],
);

const searchesLoosely = memoise((resource: Resource) =>
  allFields(resource).some((field) => 'searchLoosely' in field && field.searchLoosely),
);

function insertSearchTexts(dialect: Dialect, resource: Resource, where: Sql): Sql {
  const texts = [...indexedTexts(resource).values()];
  const text = sql`concat_ws(${sql.lit('\n')}, ${sql.join([...texts, sql`null`])})`;
  return sql`insert into ${sql.id(searchTableOf(resource))} (id, text)
    select id, ${dialect.withoutAccents(sql`text`)} || ${sql.lit('\n')} from (select r.id, ${text} as text from ${sql.id(resource.table)} r where ${where}) made where text <> ''`;
}

/** Builds the search index of each large resource that has none, or whose searchable fields have changed. */
export async function ensureSearchIndexes(writer: Writer): Promise<void> {
  const { db, dialect, catalogue } = writer;
  const built = await readLedger(db, 'derived');
  for (const resource of catalogue.all) {
    const table = searchTableOf(resource);
    const key = `${table} v${INDEX_VERSION} ${indexedFields(resource).join()}`;
    const builtKeys = [...built.keys()].filter((each) => each.startsWith(`${table} `));
    if (resource.large ? builtKeys.includes(key) : builtKeys.length === 0 || resource.table !== resource.name)
      continue;

    await dialect.textIndex.drop(db, table);
    await dialect.dropTable(db, table);
    for (const each of builtKeys) await deleteFromLedger(db, 'derived', each);
    if (!resource.large) continue;
    writer.onProgress?.(`building the search index of ${resource.name}`);
    const idType = sql.raw(dialect.types.integer);
    await sql`create table ${sql.id(table)} (id ${idType} primary key, text text not null)`.execute(db);
    await insertSearchTexts(dialect, resource, sql`true`).execute(db);
    await dialect.textIndex.create(db, table);
    await writeLedger(db, 'derived', key);
  }
}

/** Updates the search index after these records were created, changed or deleted. */
export async function reindex(writer: Writer, resource: Resource, ids: readonly number[]): Promise<void> {
  if (!resource.large || ids.length === 0) return;
  await queryByIds(
    writer,
    [resource, 'delete search texts'],
    ids,
    (isInIds) => sql`delete from ${sql.id(searchTableOf(resource))} where ${isInIds(sql`id`)}`,
  );
  await queryByIds(writer, [resource, 'insert search texts'], ids, (isInIds) =>
    insertSearchTexts(writer.dialect, resource, isInIds(sql`r.id`)),
  );
}

/** The hits of a search that has too many to fetch. */
export interface ManyHits {
  /** Tests the record `r`. It soon fills a page. */
  condition: Sql<boolean>;
  /** Queries for the hits' ids, which may overlap. If the index can find them, they are the quicker way to count. */
  queries?: Sql[];
}

/**
 * Returns the ids of the records whose indexed texts contain a folded text, or whose `lookup` field equals it apart
 * from spaces and punctuation.
 */
export async function findInSearchIndex(
  reader: Reader,
  resource: Resource,
  text: string,
): Promise<number[] | ManyHits> {
  const { textIndex } = reader.dialect;
  const table = searchTableOf(resource);
  const looseText = loosen(text);
  const lookups = searchedFields(resource).flatMap(
    (bound) => (looseText && serverPart(bound.field).lookUp?.(bound, looseText)) || [],
  );
  const isLoose = searchesLoosely(resource) && looseText !== text && looseText.length >= MIN_LOOSE_LENGTH;
  const texts = (isLoose ? [text, looseText] : [text]).map(withoutAccents);
  const scan = (each: string) =>
    sql`select id from ${sql.id(table)} where ${textIndex.holds(sql`text`, each)}`;
  const queries = [...texts.map((each) => textIndex.find(table, each) ?? scan(each)), ...lookups];
  const { rows } = await sql<{ id: number }>`
    ${sql.join(queries, sql` union all `)} limit ${MAX_ID_HITS + 1}`.execute(reader.slowDb);
  if (rows.length <= MAX_ID_HITS) return rows.map(({ id }) => id);
  const tests = texts.map((each) => textIndex.holds(sql`s.text`, each));
  const contains = sql`exists (select 1 from ${sql.id(table)} s where s.id = r.id and (${sql.join(tests, sql` or `)}))`;
  const ways = [contains, ...lookups.map((query) => sql`r.id in (${query})`)];
  const isIndexed = texts.every((each) => textIndex.find(table, each));
  return { condition: sql`(${sql.join(ways, sql` or `)})`, queries: isIndexed ? queries : undefined };
}
