import { sql } from 'kysely';
import { parseDisplayId } from '../../contract/display-id';
import { takesValue, type Filter } from '../../contract/filters';
import { shownKey } from '../../resources/define/fields';
import { isBlank } from '../../resources/define/fields/field-type';
import { fieldOf, type Resource } from '../../resources/define/resource';
import type { Sql } from '../db/database';
import { serverPart } from '../fields';
import { own } from '../fields/plain';
import { slotsOf } from '../fields/server-part';
import { foldedColumn } from '../fields/text';
import { Refusal } from '../refusal';
import { conditionFor } from './conditions';
import { relatedTextFacet, valueFacet, type Facet } from './facet';
import { AUTHORS } from './read';
import type { Reader } from './records';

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

export interface Ordering {
  /** Records that pass this come before all others. */
  first?: Filter;
  sort: readonly { column: string; descending?: boolean }[];
  limit: number;
  offset?: number;
}

/** Filters for the records that have exactly these values. */
export function having(values: Partial<Record<string, string | number>> = {}): Filter[] {
  return Object.entries(values).map(([field, value]) => ({ field, condition: 'equal', value }));
}

export async function countRecords(
  reader: Reader,
  resource: Resource,
  selection: Selection,
): Promise<number> {
  const source = await selected(reader, resource, facetsOf(reader, resource), selection);
  const { rows } = await sql<{ total: number }>`select count(*) as total from ${source}`.execute(reader.db);
  return rows[0]?.total ?? 0;
}

/** Only ids are paged, so names are looked up for the rows of one page and no others. */
export async function listIds(
  reader: Reader,
  resource: Resource,
  query: Selection & Ordering,
): Promise<number[]> {
  const facets = facetsOf(reader, resource);
  const order = query.sort.map(({ column, descending }) => {
    const { sortBy, neverEmpty } = facets.get(column) ?? {};
    if (!sortBy) {
      const known = [...facets].filter(([, facet]) => facet.sortBy).map(([name]) => name);
      throw new Refusal(400, 'unknownSortColumn', { name: column, known });
    }
    return sql`${sortBy} ${sql.raw(descending ? 'desc' : 'asc')}${sql.raw(neverEmpty ? '' : ' nulls last')}`;
  });
  if (query.first) order.unshift(sql`(${filterOn(facets, query.first, reader)}) is true desc`);
  // Ties are settled by id, so that no row stands on two pages.
  order.push(sql`r.id ${sql.raw(query.sort.at(-1)?.descending ? 'desc' : 'asc')}`);

  const { rows } = await sql<{ id: number }>`
    select r.id from ${await selected(reader, resource, facets, query)}
    order by ${sql.join(order)} limit ${query.limit} offset ${query.offset ?? 0}`.execute(reader.db);
  return rows.map(({ id }) => id);
}

/** The records that have any of these values in a field. Text is given loosened for a look-up, and otherwise folded. */
export async function idsHolding(
  reader: Reader,
  resource: Resource,
  name: string,
  values: readonly (string | number)[],
): Promise<number[]> {
  const facet = facetsOf(reader, resource).get(name);
  const holds =
    (facet?.loosely ?? facet)?.where((value) => reader.dialect.among(value, values)) ?? sql`false`;
  const { rows } = await sql<{
    id: number;
  }>`select r.id from ${sql.id(resource.table)} r where ${holds} order by r.id`.execute(reader.db);
  return rows.map(({ id }) => id);
}

type Facets = ReadonlyMap<string, Facet>;

/** The allow-list of what a resource's lists are sorted and filtered by. */
function facetsOf(reader: Reader, resource: Resource): Facets {
  const ofFields = slotsOf(resource).flatMap((slot) =>
    Object.entries(serverPart(slot.field).facets?.(slot, reader) ?? {}),
  );
  const author = (column: string) =>
    relatedTextFacet(own(column), AUTHORS.table, foldedColumn(AUTHORS.title));
  return new Map([
    ['id', valueFacet('number', own('id'), true)],
    ...ofFields,
    ['created_by', author('created_by_id')],
    ['updated_by', author('updated_by_id')],
    ['created_at', valueFacet('instant', own('created_at'), true)],
    ['updated_at', valueFacet('instant', own('updated_at'), true)],
  ]);
}

async function selected(
  reader: Reader,
  resource: Resource,
  facets: Facets,
  selection: Selection,
): Promise<Sql> {
  const { filters = [], search, searchIn } = selection;
  const named = new Map(Object.entries(reader.rules.get(resource.table)?.conditions ?? {}));
  const conditions: Sql<boolean>[] = [];
  for (const filter of [...having(resource.where), ...filters]) {
    const ofRules = await named.get(filter.field)?.(reader, String(filter.value));
    conditions.push(
      ofRules ?? filterOn(facets, filter.field === 'id' ? withBareId(resource, filter) : filter, reader),
    );
  }

  conditions.push(...(selection.filled ?? []).map((name) => sql<boolean>`${own(name)} is not null`));

  if (search) {
    const names = searchIn ?? Object.keys(resource.fields).filter((name) => resource.fields[name]?.search);
    const id = parseDisplayId(resource.idPrefix, search);
    const hits: Filter[] = [
      ...names.map((name): Filter => ({
        field: shownKey(name, fieldOf(resource, name)),
        condition: 'contain',
        value: search,
      })),
      ...(id === undefined ? [] : having({ id })),
    ];
    conditions.push(
      sql`(${sql.join([sql`false`, ...hits.map((hit) => filterOn(facets, hit, reader))], sql` or `)})`,
    );
  }
  return sql`${sql.id(resource.table)} r${conditions.length > 0 ? sql` where ${sql.join(conditions, sql` and `)}` : sql``}`;
}

function filterOn(
  facets: Facets,
  filter: Filter & { parameter?: string },
  { timeZone }: Reader,
): Sql<boolean> {
  const facet = facets.get(filter.field);
  if (!facet) throw new Refusal(400, 'unknownFilterField', { name: filter.field, known: [...facets.keys()] });
  // A filter whose value has not been typed yet filters nothing.
  if (takesValue(filter.condition) && isBlank(filter.value)) return sql`true`;
  return conditionFor(facet, { ...filter, field: filter.parameter ?? filter.field }, timeZone);
}

function withBareId(resource: Resource, filter: Filter): Filter {
  return { ...filter, value: parseDisplayId(resource.idPrefix, String(filter.value).trim()) ?? filter.value };
}
