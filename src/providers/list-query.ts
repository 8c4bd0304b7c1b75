import type { GetListParams } from 'react-admin';
import type { Query } from '../../contract/api-address';
import type { Condition, Filter } from '../../contract/filters';
import type { Values } from '../../resources/define';
import { rowKeysOf, shownKey } from '../../resources/define/fields';
import { hasViews, panelField, type Resource } from '../../resources/define/resource';

/** A list's filter. Any other key is a filter of the schema's panel, or a field with one of the suffixes below. */
export interface ListFilter extends Values {
  search?: string;
  filters?: Filter[];
  /** Only this parent's children. */
  parentId?: number;
  /** One of the schema's `tabs`. The other keys narrow it. */
  tab?: string;
  /** The saved view that the list was opened from. It selects nothing by itself. */
  saved_view?: number;
}

export type ListParams = Pick<GetListParams, 'sort' | 'pagination'> & { filter?: ListFilter };

const SUFFIXES: Record<string, Condition> = {
  eq: 'equal',
  neq: 'not_equal',
  gt: 'greater_than',
  gte: 'greater_than_equal',
  lt: 'less_than',
  lte: 'less_than_equal',
  q: 'contain',
};

export function tabOf({ tabs = {} }: Resource, { tab = '' }: ListFilter) {
  return Object.hasOwn(tabs, tab) ? tabs[tab] : undefined;
}

/** A filter with its tab's values in place of the tab's name. */
function withTabValues(resource: Resource, filter: ListFilter): ListFilter {
  const { tab: _tab, saved_view: _view, ...own } = filter;
  return hasViews(resource) ? { ...tabOf(resource, filter)?.filter, ...own } : filter;
}

const inPanel = ({ panel = {} }: Resource, filter: Values) =>
  Object.entries(panel).filter(([name]) => (filter[name] ?? null) !== null);

/** The keys of a filter that are not the panel's. Beside a select's id, the panel keeps its name and colour, which are only shown. */
export function fieldKeysOf(resource: Resource, filter: Values): string[] {
  const panelKeys = inPanel(resource, filter).flatMap(([name, each]) =>
    rowKeysOf(name, panelField(resource, each)),
  );
  return Object.keys(filter).filter((key) => filter[key] !== undefined && !panelKeys.includes(key));
}

/** The filters in use that say why each row is in the list. */
export function filtersWithReasons(resource: Resource, filter: Values) {
  return inPanel(resource, withTabValues(resource, filter)).flatMap(([name, each]) =>
    each.reason ? { ...each, name, reason: each.reason } : [],
  );
}

/** Such a filter gives the list an order of its own, which holds until the user chooses another than newest first. */
export function isOrderedByFilter(resource: Resource, { sort, filter = {} }: ListParams): boolean {
  const isDefault = !sort || (sort.field === 'id' && sort.order !== 'ASC');
  return isDefault && filtersWithReasons(resource, filter).length > 0;
}

/** Sorts react-admin's filter and order into what the API takes. */
export function listQuery(resource: Resource, { sort, filter = {} }: ListParams) {
  const {
    search,
    q,
    filters,
    parentId,
    [resource.parent?.field ?? '']: parent,
    ...others
  } = withTabValues(resource, filter);
  const panel = inPanel(resource, others);
  const ids = Array.isArray(others.id) ? others.id.map(Number) : undefined;
  const keys = fieldKeysOf(resource, others).filter((key) => !(ids && key === 'id'));

  const named: Query = Object.fromEntries(panel.map(([name]) => [name, String(others[name])]));
  if (import.meta.env.VITE_INVERT_PUBLISH_FILTER === 'true' && 'publish' in named)
    named.publish = named.publish === '1' ? 0 : 1;
  const { field: column = 'id', order } = sort ?? {};
  const sorted = resource.fields[column];
  const sortKey = sorted ? shownKey(column, sorted) : column;

  return {
    ids,
    parentId: Number(parentId ?? parent) || undefined,
    filters: [
      ...(Array.isArray(filters) ? filters : []),
      ...keys.map((key) => toFilter(resource, key, others[key])),
    ],
    query: {
      sort_column: isOrderedByFilter(resource, { sort, filter }) ? undefined : sortKey,
      sort_direction: order === 'ASC' ? 'asc' : 'desc',
      search: String(q ?? search ?? ''),
      ...named,
    },
  };
}

function toFilter({ fields }: Resource, key: string, value: unknown): Filter {
  if (Array.isArray(value) && value.length !== 1)
    throw new Error(`The filter "${key}" takes one value. Only "id" takes a list.`);
  const [, stem = key, suffix = ''] = key in fields ? [] : (/^(.+)_([a-z]+)$/.exec(key) ?? []);
  const [field, condition = 'equal'] = Object.hasOwn(SUFFIXES, suffix) ? [stem, SUFFIXES[suffix]] : [key];
  if (value === null) return { field, condition: condition === 'not_equal' ? 'is_not_null' : 'is_null' };
  return { field, condition, value: typeof value === 'boolean' ? Number(value) : String(value) };
}

/** The path and parameters of a list, or of one parent's part of it. */
export function listPath(
  { api, parent }: Resource,
  kind: 'list' | 'datatables',
  parentId?: number,
): [string, Query] {
  const whole = kind === 'list' ? api : `${api}/datatables`;
  if (!parent || parentId === undefined) return [whole, {}];
  const own = parent[kind] ?? parent.datatables;
  return own ? [`${api}/${own}/${parentId}`, {}] : [whole, { [parent.field]: parentId }];
}
