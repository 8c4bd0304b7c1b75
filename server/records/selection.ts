import { sql } from 'kysely';
import { parseDisplayId } from '../../contract/display-id';
import type { Filter } from '../../contract/filters';
import { fold } from '../../contract/folding';
import { isStorable } from '../../contract/storable';
import { isBlank } from '../../resources/define/fields/field-type';
import type { Resource } from '../../resources/define/resource';
import type { Db, Sql } from '../db/database';
import type { Reader } from './core/reader';
import type { ListCondition } from './core/rules';
import { ownColumn } from './fields/plain';
import { filterCondition } from './filter-fields';
import { searchHits } from './search';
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
  /** The SQL after `from` that has as many rows as `source`, and is quicker to count. */
  countSource?: Sql;
  /** The connection for a query that has to look at every selected record. */
  db: Db;
}

/** These conditions match only text that contains the filter's value, so the search index can narrow them down. */
const NARROWING: readonly Filter['condition'][] = ['contain', 'equal', 'start_with', 'end_with'];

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
    countSource: undefined,
    db: reader.slowDb,
  };
}

const whereAll = (conditions: readonly Sql[]) =>
  conditions.length > 0 ? sql` where ${sql.join(conditions, sql` and `)}` : sql``;

async function selectStored(reader: Reader, resource: Resource, selection: Selection): Promise<Selected> {
  const { filters = [], ids, search, filled = [] } = selection;
  const ruleConditions = reader.remember(
    resource,
    'ruleConditions',
    () =>
      new Map(reader.rulesFor(resource.table).flatMap(({ conditions = {} }) => Object.entries(conditions))),
  );
  const conditions: Sql<boolean>[] = filled.map((name) => sql`${ownColumn(name)} is not null`);
  if (ids) conditions.push(reader.dialect.inList(sql`r.id`, ids));
  let isQuick = ids !== undefined || !reader.catalogue.get(resource.table).large;

  let ofRule: Omit<ListCondition, 'where'> = {};
  for (const filter of filters) {
    const { field, condition, value } = filter;
    const conditionOf = ruleConditions.get(field);
    const ruleCondition = conditionOf && (await conditionOf(reader, String(value)));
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

  let countSource: Sql | undefined;
  if (search) {
    const { hits, isByIdsOnly, allIds } = await searchHits(reader, resource, search, selection.searchIn);
    conditions.push(sql`(${sql.join(hits.length > 0 ? hits : [sql`false`], sql` or `)})`);
    isQuick ||= isByIdsOnly && conditions.length === 1;
    if (allIds && conditions.length === 1) countSource = sql`(${allIds}) hits`;
  }

  return {
    ...ofRule,
    source: sql`${sql.id(resource.table)} r${whereAll(conditions)}`,
    isWholeTable: conditions.length === 0,
    countSource,
    db: isQuick ? reader.db : reader.slowDb,
  };
}

function withNumericId(resource: Resource, filter: Filter): Filter {
  return { ...filter, value: parseDisplayId(resource.idPrefix, String(filter.value).trim()) ?? filter.value };
}
