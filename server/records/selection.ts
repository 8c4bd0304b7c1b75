import { sql } from 'kysely';
import { parseDisplayId } from '../../contract/display-id';
import { takesValue, type Filter } from '../../contract/filters';
import { fold } from '../../contract/folding';
import { shownKey } from '../../resources/define/fields';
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
import { findIndexed, indexedFields } from './search-index';

/** Which records a list holds. */
export interface Selection {
  /** `parameter` is the name that the caller used, where it is not the field's. */
  filters?: readonly (Filter & { parameter?: string })[];
  search?: string;
  /** The fields that the search looks in. Those that the schema marks unless given. */
  searchIn?: readonly string[];
  /** Fields that must not be empty, also of types that cannot be filtered. */
  filled?: readonly string[];
}

/** A selection as SQL. */
export interface Selected {
  /** What follows `from`. The records go by the alias `r`. */
  source: Sql;
  isWholeTable: boolean;
  /** The connection for a query that has to look at every selected record. */
  db: Db;
}

/** These hold only for a text that has their value in it, which the search index can tell. */
const NARROWING: readonly Filter['condition'][] = ['contain', 'equal', 'start_with', 'end_with'];

/** The allow-list of what a resource's lists are sorted and filtered by. */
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

/** Filters for the records that have exactly these values. */
export function equalityFilters(values: Partial<Record<string, string | number>> = {}): Filter[] {
  return Object.entries(values).map(([field, value]) => ({ field, condition: 'equal', value }));
}

export async function select(reader: Reader, resource: Resource, selection: Selection): Promise<Selected> {
  const { filters = [], search, filled = [] } = selection;
  const named = new Map(
    reader.rulesFor(resource.table).flatMap(({ conditions = {} }) => Object.entries(conditions)),
  );
  const conditions: Sql<boolean>[] = filled.map((name) => sql`${ownColumn(name)} is not null`);
  let isFew = !reader.catalogue.get(resource.table).large;

  for (const filter of [...equalityFilters(resource.where), ...filters]) {
    const { field, condition, value } = filter;
    const ofRules = await named.get(field)?.(reader, String(value));

    const isNarrowing =
      NARROWING.includes(condition) && typeof value === 'string' && !isBlank(value) && isStorable(value);
    const found =
      isNarrowing &&
      indexedFields(resource).includes(field) &&
      (await findIndexed(reader, resource, fold(value.trim())));
    const isNarrowed = Array.isArray(found);
    if (isNarrowed) conditions.unshift(reader.dialect.inList(sql`r.id`, found));
    conditions.push(
      ofRules ??
        filterOn(reader, resource, field === 'id' ? withBareId(resource, filter) : filter, isNarrowed),
    );
  }

  if (search) {
    const { hits, areFew } = await searchHits(reader, resource, search, selection.searchIn);
    conditions.push(sql`(${sql.join(hits.length > 0 ? hits : [sql`false`], sql` or `)})`);
    isFew ||= areFew && conditions.length === 1;
  }

  const where = conditions.length > 0 ? sql` where ${sql.join(conditions, sql` and `)}` : sql``;
  return {
    source: sql`${sql.id(resource.table)} r${where}`,
    isWholeTable: conditions.length === 0,
    db: isFew ? reader.db : reader.slowDb,
  };
}

/** The conditions of which a record has to meet one. */
async function searchHits(reader: Reader, resource: Resource, search: string, searchIn?: readonly string[]) {
  const { dialect, catalogue } = reader;
  const names = searchIn ?? Object.keys(resource.fields).filter((name) => resource.fields[name]?.search);
  const ids = [parseDisplayId(resource.idPrefix, search) ?? []].flat();
  const indexed = indexedFields(resource).filter((name) => names.includes(name));
  const contain = (name: string) =>
    filterOn(reader, resource, {
      field: shownKey(name, fieldOf(resource, name)),
      condition: 'contain',
      value: search,
    });
  const hits: Sql<boolean>[] = [];

  // In a large table, each way to match is settled to ids first. Only then can the database go by its indexes.
  const references = resource.large
    ? bindFields(resource).flatMap(({ name, field }) =>
        names.includes(name) && isReference(field) ? { name, field } : [],
      )
    : [];
  const namings = references.map(({ name, field }) => {
    const { table, title } = catalogue.get(field.target);
    return sql`select ${sql.lit(name)} as name, id from ${sql.id(table)} where ${dialect.textIndex.holds(sql.id(foldedColumn(title)), fold(search))}`;
  });
  const [found, naming] = await Promise.all([
    indexed.length > 0 ? findIndexed(reader, resource, fold(search)) : [],
    namings.length > 0
      ? sql<{ name: string; id: number }>`${sql.join(namings, sql` union all `)}`.execute(reader.db)
      : undefined,
  ]);

  for (const { name } of references) {
    const targets = naming?.rows.filter((row) => row.name === name).map(({ id }) => id) ?? [];
    if (targets.length > 0) hits.push(dialect.inList(ownColumn(name), targets));
  }
  if (!Array.isArray(found)) hits.push(found);
  else if (indexed.length === indexedFields(resource).length) ids.push(...found);
  else if (found.length > 0)
    hits.push(sql`(${dialect.inList(sql`r.id`, found)} and (${sql.join(indexed.map(contain), sql` or `)}))`);
  hits.push(
    ...names
      .filter((name) => !indexed.includes(name) && !references.some((each) => each.name === name))
      .map(contain),
  );

  return {
    hits: ids.length > 0 ? [dialect.inList(sql`r.id`, ids), ...hits] : hits,
    areFew: hits.length === 0,
  };
}

export function filterOn(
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
  return conditionFor(
    isNarrowed ? { ...filterField, where: filterField.whereEach ?? filterField.where } : filterField,
    { ...filter, field: filter.parameter ?? filter.field },
    reader.timeZone,
  );
}

function withBareId(resource: Resource, filter: Filter): Filter {
  return { ...filter, value: parseDisplayId(resource.idPrefix, String(filter.value).trim()) ?? filter.value };
}
