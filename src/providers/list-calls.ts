import type { GetListParams } from 'react-admin';
import type { Query } from '../../contract/api-address';
import { pageOf } from '../../contract/envelope';
import type { Filter } from '../../contract/filters';
import type { HistoryEntry } from '../../contract/calls/history';
import type { SheetFormat } from '../../contract/import';
import type { Catalogue } from '../../resources/define/catalogue';
import type { Values } from '../../resources/define/fields/field-type';
import type { Resource } from '../../resources/define/resource';
import type { Row } from '../../resources/define/row';
import { namedBlobOf } from './file-calls';
import { passes } from './filter-rows';
import type { Http } from './http';
import type { Session } from './session';

const OPTIONS_LIMIT = 25;

/** What react-admin calls a list's filter. Any other key is a parameter of the filter panel. */
export interface ListFilter extends Values {
  search?: string;
  filters?: Filter[];
  /** Only this parent's children. */
  parentId?: number;
}

/** A record as a select offers it. `name` is its title. */
export interface Option extends Values {
  id: number;
  name: string;
}

export interface OptionsParams {
  search: string;
  parentId?: number;
  preferredParentId?: number;
  includeInactive?: boolean;
}

type ListParams = Pick<GetListParams, 'sort'> & { filter?: ListFilter };

export function listCalls(http: Http, session: Session, catalogue: Catalogue) {
  /** The path of a table, and the parameters that select and order its rows. */
  function tableCall(resource: Resource, { sort, filter = {} }: ListParams) {
    const { search = '', filters = [] } = filter;
    // A panel that filters by the parent uses the parent's own call.
    const { [resource.parent?.field ?? 'parentId']: parentInPanel, ...panel } = filter;
    const parentId = Number(filter.parentId ?? parentInPanel) || undefined;
    const [path, scope] = scoped(resource, parentId, 'datatables');
    const query = {
      sort_column: sort?.field ?? 'id',
      sort_direction: sort?.order === 'ASC' ? 'asc' : 'desc',
      search,
      ...scope,
      ...panelParameters(resource, panel),
      filters: session.hasExtension('filters') && filters.length > 0 ? JSON.stringify(filters) : undefined,
    };
    return { path, query, parentId, filters };
  }

  async function datatables(resource: Resource, params: ListParams, paging: Query) {
    const { path, query, filters } = tableCall(resource, params);
    const { result, total_data } = pageOf<Row>(
      await http.json('GET', path, { query: { ...paging, ...query } }),
    );
    return {
      data: session.hasExtension('filters')
        ? result
        : result.filter((row) => filters.every((each) => passes(row, each))),
      total: total_data,
    };
  }

  return {
    async getList(name: string, params: ListParams & Pick<GetListParams, 'pagination'>) {
      const { page = 1, perPage = 10 } = params.pagination ?? {};
      const read = (current_page: number) =>
        datatables(catalogue.get(name), params, { current_page, pagesize: perPage });
      const list = await read(page);
      // Given an empty page, react-admin jumps to the first. Given the last one instead, it goes there.
      const lastPage = Math.ceil(list.total / perPage);
      return lastPage > 0 && page > lastPage ? read(lastPage) : list;
    },

    /** Every row that a list's search and filters select. */
    getAll: (name: string, params: ListParams) =>
      datatables(catalogue.get(name), params, { current_page: 1, pagesize: false }),

    async getHistory({ filter, pagination }: ListParams & Pick<GetListParams, 'pagination'>) {
      const given = Object.entries(filter ?? {}).map(([name, value]) => [name, String(value)]);
      const query = {
        ...Object.fromEntries(given),
        current_page: pagination?.page,
        pagesize: pagination?.perPage,
      };
      const { result, total_data } = pageOf<HistoryEntry>(
        await http.json('GET', 'audit/datatables', { query }),
      );
      return { data: result, total: total_data };
    },

    /** The same rows as a file. */
    async getExport(name: string, params: ListParams & { format: SheetFormat }) {
      const resource = catalogue.get(name);
      const { query, parentId } = tableCall(resource, params);
      const ofParent = resource.parent && { [resource.parent.field]: parentId };
      const options = { query: { ...query, ...ofParent, format: params.format }, accept: '*/*' };
      return { data: await namedBlobOf(await http.send('GET', `${resource.api}/export`, options)) };
    },

    async getOptions(name: string, { search, parentId, preferredParentId, includeInactive }: OptionsParams) {
      const resource = catalogue.get(name);
      const [path, scope] = scoped(resource, parentId, 'list');
      const additions = session.hasExtension('filters') && {
        prefer: preferredParentId,
        include_inactive: includeInactive,
      };
      const lookUp = {
        select2: true,
        limit: OPTIONS_LIMIT,
        order_column: 'name',
        sort_column: 'asc',
        field: resource.title,
      };
      const { result } = pageOf<Row>(
        await http.json('GET', path, { query: { ...lookUp, search, ...scope, ...additions } }),
      );
      return {
        data: result.map((row): Option => ({ ...row, name: String(row[resource.title] ?? row.name) })),
      };
    },
  };
}

/** The path and parameters of a list, or of one parent's part of it. */
function scoped(
  { api, parent }: Resource,
  parentId: number | undefined,
  kind: 'list' | 'datatables',
): [string, Query] {
  const whole = kind === 'list' ? api : `${api}/datatables`;
  if (!parent || parentId === undefined) return [whole, {}];
  const own = parent[kind] ?? parent.datatables;
  return own ? [`${api}/${own}/${parentId}`, {}] : [whole, { [parent.field]: parentId }];
}

function panelParameters({ panel = {} }: Resource, filter: ListFilter): Query {
  const given = Object.keys(panel).filter((name) => filter[name] !== undefined && filter[name] !== null);
  const parameters: Query = Object.fromEntries(given.map((name) => [name, String(filter[name])]));
  if (import.meta.env.VITE_INVERT_PUBLISH_FILTER === 'true' && 'publish' in parameters) {
    parameters.publish = parameters.publish === '1' ? 0 : 1;
  }
  return parameters;
}
