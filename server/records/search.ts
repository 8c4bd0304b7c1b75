import { sql } from 'kysely';
import { isDecimal, readAmountBothWays } from '../../contract/amount';
import { isDay } from '../../contract/calendar-day';
import { parseDisplayId } from '../../contract/display-id';
import { fold, withoutAccents } from '../../contract/folding';
import { amountOf, shownKey } from '../../resources/define/fields';
import { isReference, type ReferenceField } from '../../resources/define/fields/reference';
import { fieldOf, type Resource } from '../../resources/define/resource';
import { runCompiledOnce } from './compiled-query';
import type { Reader } from './core/reader';
import { ownColumn } from './fields/plain';
import { bindFields } from './fields/server-part';
import { foldedColumn } from './fields/text';
import { filterCondition, filterFieldsOf } from './filter-fields';
import { findInSearchIndex, indexedFields } from './search-index';

/**
 * Returns the conditions of a search. A record is a hit if it meets any of them. With many hits, `allIds` is a query
 * for all of them that reads only indexes.
 */
export async function searchHits(
  reader: Reader,
  resource: Resource,
  search: string,
  searchIn?: readonly string[],
) {
  const { dialect } = reader;
  const names = (
    searchIn ?? Object.keys(resource.fields).filter((name) => resource.fields[name]?.search)
  ).filter((name) => !fieldOf(resource, name).compute);
  const ids = [parseDisplayId(resource.idPrefix, search) ?? []].flat();
  const indexed = indexedFields(resource).filter((name) => names.includes(name));
  const contain = (name: string) => {
    const field = shownKey(name, fieldOf(resource, name));
    const { kind } = filterFieldsOf(reader, resource).get(field) ?? {};
    if (kind === 'text')
      return filterCondition(reader, resource, { field, condition: 'contain', value: search });
    // A number or a day is found whole: an amount as people write it, and any other as the API does.
    const format = amountOf(fieldOf(resource, name));
    const isWhole = kind === 'day' ? isDay(search) : kind === 'number' && isDecimal(search);
    const values = format ? Object.values(readAmountBothWays(search, format)) : isWhole ? [search] : [];
    const equals = values.map((value) =>
      filterCondition(reader, resource, { field, condition: 'equal', value }),
    );
    return sql<boolean>`(${sql.join(equals.length > 0 ? equals : [sql`false`], sql` or `)})`;
  };

  // In a large table, each way to match is resolved to ids first, because only then can the database use its indexes.
  const references = resource.large
    ? bindFields(resource).flatMap(({ name, field }) =>
        names.includes(name) && isReference(field) ? { name, field } : [],
      )
    : [];
  const [found, matchingTargets] = await Promise.all([
    indexed.length > 0 ? findInSearchIndex(reader, resource, fold(search)) : [],
    findTargets(reader, resource, references, withoutAccents(fold(search))),
  ]);

  const byReference = references.flatMap(({ name }) => {
    const targets = matchingTargets.filter((row) => row.name === name).map(({ id }) => id);
    return targets.length > 0 ? dialect.inList(ownColumn(name), targets) : [];
  });
  const hits = [...byReference];
  if (!Array.isArray(found)) hits.push(found.condition);
  else if (indexed.length === indexedFields(resource).length) ids.push(...found);
  else if (found.length > 0)
    hits.push(sql`(${dialect.inList(sql`r.id`, found)} and (${sql.join(indexed.map(contain), sql` or `)}))`);
  for (const name of names) {
    if (!indexed.includes(name) && !references.some((each) => each.name === name)) hits.push(contain(name));
  }

  const byId = ids.length > 0 ? [dialect.inList(sql`r.id`, ids)] : [];
  const indexQueries =
    !Array.isArray(found) && found.queries && hits.length === byReference.length + 1
      ? [
          ...found.queries,
          ...[...byId, ...byReference].map(
            (hit) => sql`select r.id from ${sql.id(resource.table)} r where ${hit}`,
          ),
        ]
      : undefined;
  return {
    hits: [...byId, ...hits],
    isByIdsOnly: hits.length === 0,
    allIds: indexQueries && sql.join(indexQueries, sql` union `),
  };
}

/** Finds the records that these reference fields may point to, and whose name or other names contain a text. */
async function findTargets(
  reader: Reader,
  resource: Resource,
  references: readonly { name: string; field: ReferenceField }[],
  text: string,
) {
  if (references.length === 0) return [];
  const { dialect, catalogue } = reader;
  const key = `search of ${resource.name} by ${references.map(({ name }) => name).join()}`;
  return runCompiledOnce(reader, key, { text }, (given) => {
    const queries = references.map(({ name, field }) => {
      const { table, title, otherNames = [] } = catalogue.get(field.target);
      const tests = [title, otherNames]
        .flat()
        .map((column) =>
          dialect.textIndex.holds(dialect.withoutAccents(sql.id(foldedColumn(column))), given.text),
        );
      return sql`select ${sql.lit(name)} as name, id from ${sql.id(table)} where ${sql.join(tests, sql` or `)}`;
    });
    const union = sql<{ name: string; id: number }>`${sql.join(queries, sql` union all `)}`;
    return { compile: () => union.compile(reader.db) };
  });
}
