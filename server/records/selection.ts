import { sql } from 'kysely';
import { isDecimal, readAmountBothWays } from '../../contract/amount';
import { isDay } from '../../contract/calendar-day';
import { parseDisplayId } from '../../contract/display-id';
import { takesValue, type Filter } from '../../contract/filters';
import { fold, withoutAccents } from '../../contract/folding';
import { amountOf, shownKey } from '../../resources/define/fields';
import { isBlank } from '../../resources/define/fields/field-type';
import { isReference } from '../../resources/define/fields/reference';
import { isStorable } from '../../contract/storable';
import { fieldOf, type Resource } from '../../resources/define/resource';
import type { Db, Sql } from '../db/database';
import { serverPart } from './fields';
import { ownColumn } from './fields/plain';
import { bindFields } from './fields/server-part';
import { foldedColumn } from './fields/text';
import { Refusal } from '../refusal';
import { conditionFor } from './conditions';
import { referenceNameFilterField, valueFilterField, type FilterField } from './fields/filter-field';
import { AUTHORS } from './read';
import type { Reader } from './core/reader';
import type { ListCondition } from './core/rules';
import { findInSearchIndex, indexedFields } from './search-index';
import { withComputed } from './with-computed';

/** The filters and search text that decide which records are in a list. */
export interface Selection {
  /** `parameter` is the name that the caller used, where it is not the field's. */
  filters?: readonly (Filter & { parameter?: string })[];
  /** Only the records with these ids. */
  ids?: readonly number[];
  search?: string;
  /** The fields to search in. The default is the fields that the schema marks with `search`. */
  searchIn?: readonly string[];
  /** Fields that must not be empty. These may be of types that cannot otherwise be filtered. */
  filled?: readonly string[];
}

/** A selection as SQL. */
export interface Selected extends Omit<ListCondition, 'where'> {
  /** The SQL after `from`, in which the table has the alias `r`. */
  source: Sql;
  isWholeTable: boolean;
  /** The connection for a query that has to look at every selected record. */
  db: Db;
}

/** These conditions match only text that contains the filter's value, so the search index can narrow them down. */
const NARROWING: readonly Filter['condition'][] = ['contain', 'equal', 'start_with', 'end_with'];

/** Returns the allow-list of the fields by which a resource's lists can be sorted and filtered. */
export function filterFieldsOf(reader: Reader, resource: Resource): ReadonlyMap<string, FilterField> {
  return reader.remember(resource, 'filterFields', () => {
    const ofFields = bindFields(resource).flatMap((bound) =>
      Object.entries(serverPart(bound.field).filterFields?.(bound, reader) ?? {}),
    );
    const author = (column: string) =>
      referenceNameFilterField(reader.dialect, column, AUTHORS.table, foldedColumn(AUTHORS.title));
    return new Map([
      ['id', valueFilterField('number', ownColumn('id'), true)],
      ...ofFields,
      ['created_by', author('created_by_id')],
      ['updated_by', author('updated_by_id')],
      ['created_at', valueFilterField('instant', ownColumn('created_at'), true)],
      ['updated_at', valueFilterField('instant', ownColumn('updated_at'), true)],
    ]);
  });
}

/** Returns filters for the records that have exactly these values. */
export function equalityFilters(values: Partial<Record<string, string | number>> = {}): Filter[] {
  return Object.entries(values).map(([field, value]) => ({ field, condition: 'equal', value }));
}

/** Turns a list's filters and search text into SQL. `alsoUsed` names the fields that the query will sort by or add up. */
export async function select(
  reader: Reader,
  resource: Resource,
  selection: Selection,
  alsoUsed: readonly string[] = [],
): Promise<Selected> {
  const isComputed = (name: string) => resource.fields[name]?.compute !== undefined;
  const filters = [...equalityFilters(resource.where), ...(selection.filters ?? [])];
  const ofStored = filters.filter(({ field }) => !isComputed(field));
  const selected = await selectStored(reader, resource, { ...selection, filters: ofStored });
  const computed = [...new Set([...filters.map(({ field }) => field), ...alsoUsed])].filter(isComputed);
  if (computed.length === 0) return selected;

  const conditions = filters.flatMap((filter) =>
    isComputed(filter.field) ? filterCondition(reader, resource, filter) : [],
  );
  const table = await withComputed(reader, resource, computed, selected);
  return {
    ...selected,
    source: sql`${table}${whereAll(conditions)}`,
    isWholeTable: false,
    db: reader.slowDb,
  };
}

const whereAll = (conditions: readonly Sql[]) =>
  conditions.length > 0 ? sql` where ${sql.join(conditions, sql` and `)}` : sql``;

async function selectStored(reader: Reader, resource: Resource, selection: Selection): Promise<Selected> {
  const { filters = [], ids, search, filled = [] } = selection;
  const ruleConditions = new Map(
    reader.rulesFor(resource.table).flatMap(({ conditions = {} }) => Object.entries(conditions)),
  );
  const conditions: Sql<boolean>[] = filled.map((name) => sql`${ownColumn(name)} is not null`);
  if (ids) conditions.push(reader.dialect.inList(sql`r.id`, ids));
  let isQuick = ids !== undefined || !reader.catalogue.get(resource.table).large;

  let ofRule: Omit<ListCondition, 'where'> = {};
  for (const filter of filters) {
    const { field, condition, value } = filter;
    const ruleCondition = await ruleConditions.get(field)?.(reader, String(value));
    if (ruleCondition) {
      const { where, ...rest } = 'where' in ruleCondition ? ruleCondition : { where: ruleCondition };
      conditions.push(where);
      ofRule = { ...ofRule, ...rest };
      continue;
    }

    const isNarrowing =
      NARROWING.includes(condition) && typeof value === 'string' && !isBlank(value) && isStorable(value);
    const found =
      isNarrowing &&
      indexedFields(resource).includes(field) &&
      (await findInSearchIndex(reader, resource, fold(value.trim())));
    const isNarrowed = Array.isArray(found);
    if (isNarrowed) conditions.unshift(reader.dialect.inList(sql`r.id`, found));
    const parsed = field === 'id' ? withNumericId(resource, filter) : filter;
    conditions.push(filterCondition(reader, resource, parsed, isNarrowed));
  }

  if (search) {
    const { hits, isByIdsOnly } = await searchHits(reader, resource, search, selection.searchIn);
    conditions.push(sql`(${sql.join(hits.length > 0 ? hits : [sql`false`], sql` or `)})`);
    isQuick ||= isByIdsOnly && conditions.length === 1;
  }

  return {
    ...ofRule,
    source: sql`${sql.id(resource.table)} r${whereAll(conditions)}`,
    isWholeTable: conditions.length === 0,
    db: isQuick ? reader.db : reader.slowDb,
  };
}

/** Returns the conditions of a search. A record is a hit if it meets any of them. */
async function searchHits(reader: Reader, resource: Resource, search: string, searchIn?: readonly string[]) {
  const { dialect, catalogue } = reader;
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
  const hits: Sql<boolean>[] = [];

  // In a large table, each way to match is resolved to ids first, because only then can the database use its indexes.
  const references = resource.large
    ? bindFields(resource).flatMap(({ name, field }) =>
        names.includes(name) && isReference(field) ? { name, field } : [],
      )
    : [];
  const targetQueries = references.map(({ name, field }) => {
    const { table, title, otherNames = [] } = catalogue.get(field.target);
    const tests = [title, otherNames]
      .flat()
      .map((column) =>
        dialect.textIndex.holds(
          dialect.withoutAccents(sql.id(foldedColumn(column))),
          withoutAccents(fold(search)),
        ),
      );
    return sql`select ${sql.lit(name)} as name, id from ${sql.id(table)} where ${sql.join(tests, sql` or `)}`;
  });
  const [found, matchingTargets] = await Promise.all([
    indexed.length > 0 ? findInSearchIndex(reader, resource, fold(search)) : [],
    targetQueries.length > 0
      ? sql<{ name: string; id: number }>`${sql.join(targetQueries, sql` union all `)}`.execute(reader.db)
      : undefined,
  ]);

  for (const { name } of references) {
    const targets = matchingTargets?.rows.filter((row) => row.name === name).map(({ id }) => id) ?? [];
    if (targets.length > 0) hits.push(dialect.inList(ownColumn(name), targets));
  }
  if (!Array.isArray(found)) hits.push(found);
  else if (indexed.length === indexedFields(resource).length) ids.push(...found);
  else if (found.length > 0)
    hits.push(sql`(${dialect.inList(sql`r.id`, found)} and (${sql.join(indexed.map(contain), sql` or `)}))`);
  for (const name of names) {
    if (!indexed.includes(name) && !references.some((each) => each.name === name)) hits.push(contain(name));
  }

  return {
    hits: ids.length > 0 ? [dialect.inList(sql`r.id`, ids), ...hits] : hits,
    isByIdsOnly: hits.length === 0,
  };
}

export function filterCondition(
  reader: Reader,
  resource: Resource,
  filter: Filter & { parameter?: string },
  isNarrowed = false,
): Sql<boolean> {
  const filterFields = filterFieldsOf(reader, resource);
  const filterField = filterFields.get(filter.field);
  if (!filterField)
    throw new Refusal(400, 'unknownFilterField', { name: filter.field, known: [...filterFields.keys()] });
  // A filter whose value has not been typed yet filters nothing.
  if (takesValue(filter.condition) && isBlank(filter.value)) return sql`true`;
  const where = (isNarrowed && filterField.wherePerRow) || filterField.where;
  const field = filter.parameter ?? filter.field;
  return conditionFor({ ...filterField, where }, { ...filter, field }, reader);
}

function withNumericId(resource: Resource, filter: Filter): Filter {
  return { ...filter, value: parseDisplayId(resource.idPrefix, String(filter.value).trim()) ?? filter.value };
}
