import { sql } from 'kysely';
import { loosen } from '../../contract/folding';
import type { Resource } from '../../resources/define/resource';
import type { Sql } from '../db/database';
import { readLedger, writeLedger } from '../db/ledger';
import { internalName } from '../db/table-spec';
import { serverPart } from './fields';
import { bindFields } from './fields/server-part';
import type { Reader, Writer } from './core/reader';

/**
 * For a `large` resource, a table with each record's own searched texts in one, and an index on its parts.
 * The names of what a record refers to are not in it, so renaming a shipper changes nothing here.
 */

/** Up to so many hits are fetched as ids. A search with more is tested row by row, which soon fills a page. */
const FEW_HITS = 2_000;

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

function fill(resource: Resource, where: Sql): Sql {
  const texts = [...indexedTexts(resource).values()];
  const text = sql`concat_ws(${sql.lit('\n')}, ${sql.join([...texts, sql`null`])})`;
  return sql`insert into ${sql.id(searchTableOf(resource))} (id, text)
    select id, text from (select r.id, ${text} as text from ${sql.id(resource.table)} r where ${where}) made where text <> ''`;
}

/** Builds the index of each large resource that has none, or one of other fields. */
export async function ensureSearchIndexes({ db, dialect, catalogue }: Writer): Promise<void> {
  const built = await readLedger(db, 'derived');
  for (const resource of catalogue.all) {
    const [table, fields] = [searchTableOf(resource), indexedFields(resource)];
    const [prefix, key] = [`${table} `, `${table} ${fields.join()}`];
    const former = [...built.keys()].filter((each) => each.startsWith(prefix));
    if (resource.large ? former.includes(key) : former.length === 0 || resource.table !== resource.name)
      continue;

    await dialect.textIndex.drop(db, table);
    await dialect.dropTable(db, table);
    for (const each of former)
      await db.deleteFrom('ledger').where('kind', '=', 'derived').where('key', '=', each).execute();
    if (!resource.large) continue;
    await sql`create table ${sql.id(table)} (id ${sql.raw(dialect.types.integer)} primary key, text text not null)`.execute(
      db,
    );
    await fill(resource, sql`true`).execute(db);
    await dialect.textIndex.create(db, table);
    await writeLedger(db, 'derived', key);
  }
}

/** After these records were made, changed or deleted. */
export async function reindex(
  { db, dialect }: Writer,
  resource: Resource,
  ids: readonly number[],
): Promise<void> {
  if (!resource.large || ids.length === 0) return;
  await sql`delete from ${sql.id(searchTableOf(resource))} where ${dialect.inList(sql`id`, ids)}`.execute(db);
  await fill(resource, dialect.inList(sql`r.id`, ids)).execute(db);
}

/**
 * The ids of the records whose indexed texts hold a folded text, or that have it as a whole number however it is spaced.
 * Where they are many, the condition on a record `r` instead.
 */
export async function findIndexed(
  reader: Reader,
  resource: Resource,
  text: string,
): Promise<number[] | Sql<boolean>> {
  const { textIndex } = reader.dialect;
  const [table, loose] = [searchTableOf(resource), loosen(text)];
  const found = textIndex.find(table, text);
  const wholes = bindFields(resource).flatMap(
    (bound) => (loose && bound.field.search && serverPart(bound.field).lookUp?.(bound, loose)) || [],
  );
  const queries = [
    found ?? sql`select id from ${sql.id(table)} where ${textIndex.holds(sql`text`, text)}`,
    ...wholes,
  ];

  const { rows } = await sql<{
    id: number;
  }>`${sql.join(queries, sql` union all `)} limit ${FEW_HITS + 1}`.execute(reader.slowDb);
  if (rows.length <= FEW_HITS) return rows.map(({ id }) => id);
  const holds = sql`exists (select 1 from ${sql.id(table)} s where s.id = r.id and ${textIndex.holds(sql`s.text`, text)})`;
  return sql`(${sql.join([holds, ...wholes.map((query) => sql`r.id in (${query})`)], sql` or `)})`;
}
