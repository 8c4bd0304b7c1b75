import { sql } from 'kysely';
import { loosen, withoutAccents } from '../../contract/folding';
import { allFields, type Resource } from '../../resources/define/resource';
import type { Dialect, Sql } from '../db/database';
import { deleteFromLedger, readLedger, writeLedger } from '../db/ledger';
import { internalName } from '../db/table-spec';
import { serverPart } from './fields';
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

const WITHOUT_ACCENTS = 'search without accents';

const searchTableOf = ({ table }: Resource) => internalName(table, 'search_text');

function indexedTexts(resource: Resource): Map<string, Sql> {
  const searched = bindFields(resource).filter(({ field }) => field.search);
  return new Map(
    searched.flatMap((bound) => {
      const text = serverPart(bound.field).searchText?.(bound);
      return text ? [[bound.name, text] as const] : [];
    }),
  );
}

export const indexedFields = (resource: Resource) =>
  resource.large ? [...indexedTexts(resource).keys()] : [];

function insertSearchTexts(dialect: Dialect, resource: Resource, where: Sql): Sql {
  const texts = [...indexedTexts(resource).values()];
  const text = sql`concat_ws(${sql.lit('\n')}, ${sql.join([...texts, sql`null`])})`;
  return sql`insert into ${sql.id(searchTableOf(resource))} (id, text)
    select id, ${dialect.withoutAccents(sql`text`)} from (select r.id, ${text} as text from ${sql.id(resource.table)} r where ${where}) made where text <> ''`;
}

/** Builds the search index of each large resource that has none, or whose searchable fields have changed. */
export async function ensureSearchIndexes(writer: Writer): Promise<void> {
  const { db, dialect, catalogue } = writer;
  const built = await readLedger(db, 'derived');
  for (const resource of catalogue.all) {
    const table = searchTableOf(resource);
    const key = `${table} ${indexedFields(resource).join()}`;
    const builtKeys = [...built.keys()].filter((each) => each.startsWith(`${table} `));
    if (resource.large ? builtKeys.includes(key) : builtKeys.length === 0 || resource.table !== resource.name)
      continue;

    await dialect.textIndex.drop(db, table);
    await dialect.dropTable(db, table);
    for (const each of builtKeys) await deleteFromLedger(db, 'derived', each);
    if (!resource.large) continue;
    const idType = sql.raw(dialect.types.integer);
    await sql`create table ${sql.id(table)} (id ${idType} primary key, text text not null)`.execute(db);
    await insertSearchTexts(dialect, resource, sql`true`).execute(db);
    await dialect.textIndex.create(db, table);
    await writeLedger(db, 'derived', key);
  }
  if (!built.has(WITHOUT_ACCENTS)) await removeAccents(writer);
}

/** Indexes again the few records whose texts a database of format 1 has indexed with their accents. */
async function removeAccents(writer: Writer): Promise<void> {
  for (const resource of writer.catalogue.all.filter(({ large }) => large)) {
    const { rows } = await sql<{ id: number }>`
      select id from ${sql.id(searchTableOf(resource))} where length(text) < octet_length(text)`.execute(
      writer.db,
    );
    await reindex(
      writer,
      resource,
      rows.map(({ id }) => id),
    );
  }
  await writeLedger(writer.db, 'derived', WITHOUT_ACCENTS);
}

/** Updates the search index after these records were created, changed or deleted. */
export async function reindex(
  { db, dialect }: Writer,
  resource: Resource,
  ids: readonly number[],
): Promise<void> {
  if (!resource.large || ids.length === 0) return;
  await sql`delete from ${sql.id(searchTableOf(resource))} where ${dialect.inList(sql`id`, ids)}`.execute(db);
  await insertSearchTexts(dialect, resource, dialect.inList(sql`r.id`, ids)).execute(db);
}

/**
 * Returns the ids of the records whose indexed texts contain a folded text, or whose `lookup` field equals it apart
 * from spaces and punctuation. If there are many, returns an SQL condition on the record `r` instead.
 */
export async function findInSearchIndex(
  reader: Reader,
  resource: Resource,
  text: string,
): Promise<number[] | Sql<boolean>> {
  const { textIndex } = reader.dialect;
  const table = searchTableOf(resource);
  const looseText = loosen(text);
  const lookups = bindFields(resource).flatMap(
    (bound) => (looseText && bound.field.search && serverPart(bound.field).lookUp?.(bound, looseText)) || [],
  );
  const searchesLoosely = allFields(resource).some(
    (field) => 'searchLoosely' in field && field.searchLoosely,
  );
  const isLoose = searchesLoosely && looseText !== text && looseText.length >= MIN_LOOSE_LENGTH;
  const texts = (isLoose ? [text, looseText] : [text]).map(withoutAccents);
  const scan = (each: string) =>
    sql`select id from ${sql.id(table)} where ${textIndex.holds(sql`text`, each)}`;
  const queries = [...texts.map((each) => textIndex.find(table, each) ?? scan(each)), ...lookups];
  const { rows } = await sql<{ id: number }>`
    ${sql.join(queries, sql` union all `)} limit ${MAX_ID_HITS + 1}`.execute(reader.slowDb);
  if (rows.length <= MAX_ID_HITS) return rows.map(({ id }) => id);
  const tests = texts.map((each) => textIndex.holds(sql`s.text`, each));
  const contains = sql`exists (select 1 from ${sql.id(table)} s where s.id = r.id and (${sql.join(tests, sql` or `)}))`;
  return sql`(${sql.join([contains, ...lookups.map((query) => sql`r.id in (${query})`)], sql` or `)})`;
}
