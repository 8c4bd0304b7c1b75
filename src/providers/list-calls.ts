import type { Identifier } from 'react-admin';
import type { Query } from '../../contract/api-address';
import { pageOf, payloadOf } from '../../contract/envelope';
import type { SheetFormat } from '../../contract/import';
import type { Resource, Row, RowOf, Values } from '../../resources/define';
import type { Catalogue } from '../../resources/define/catalogue';
import historyScreen from '../../resources/screens/history';
import { can } from './auth-provider';
import { namedBlobOf } from './file-calls';
import { passes } from './filter-rows';
import type { Http } from './http';
import { listPath, listQuery, type ListParams } from './list-query';
import type { Session } from './session';

const OPTIONS_LIMIT = 25;
/** Keeps an address under the 8 kB that proxies allow. */
export const IDS_PER_CALL = 500;

/** A record as a select offers it. `name` is its title. */
export interface Option extends Values {
  id: number;
  name: string;
}

export interface OptionsParams {
  search?: string;
  ids?: readonly Identifier[];
  limit?: number;
  parentId?: number;
  preferredParentId?: number;
  includeInactive?: boolean;
}

export function listCalls(http: Http, session: Session, catalogue: Catalogue) {
  const read = async (path: string, query: Query) => pageOf<Row>(await http.json('GET', path, { query }));
  const canView = (name: string) => !session.profile || can(session.profile, 'view', catalogue.get(name));

  /** The parameters that select and order rows. An API that cannot filter by column leaves that to the browser. */
  function selection(resource: Resource, params: ListParams) {
    const { query, filters, ids, parentId } = listQuery(resource, params);
    const isOnServer = session.hasExtension('filters');
    const narrowing = isOnServer && {
      filters: filters.length > 0 ? JSON.stringify(filters) : undefined,
      // An empty parameter would select everything, and no record has the id 0.
      ids: ids && (ids.join() || 0),
    };
    const isSelected = (row: Row) =>
      isOnServer || (filters.every((each) => passes(row, each)) && (ids?.includes(row.id) ?? true));
    return { query: { ...query, ...narrowing }, parentId, isSelected };
  }

  /** The same for a call that has no path of its own for one parent's records. */
  function queryOfAll(name: string, params: ListParams): Query {
    const resource = catalogue.get(name);
    const { query, parentId } = selection(resource, params);
    return { ...query, ...(resource.parent && { [resource.parent.field]: parentId }) };
  }

  async function readTable(name: string, params: ListParams, current_page: number, pagesize: number | false) {
    const { query, parentId, isSelected } = selection(catalogue.get(name), params);
    const [path, scope] = listPath(catalogue.get(name), 'datatables', parentId);
    const { result, total_data } = await read(path, { current_page, pagesize, ...query, ...scope });
    return { data: result.filter(isSelected), total: total_data };
  }

  async function getOptions(name: string, params: OptionsParams) {
    const { search = '', ids, limit = ids?.length ?? OPTIONS_LIMIT, parentId } = params;
    const resource = catalogue.get(name);
    const [path, scope] = listPath(resource, 'list', parentId);
    const additions = session.hasExtension('filters') && {
      prefer: params.preferredParentId,
      include_inactive: params.includeInactive,
      ids: ids?.join(),
    };
    const lookUp = { select2: true, limit, order_column: 'name', sort_column: 'asc', field: resource.title };
    const { result } = await read(path, { ...lookUp, search, ...scope, ...additions });
    return result.map((row): Option => ({ ...row, name: String(row[resource.title] ?? row.name) }));
  }

  return {
    getOptions,

    /** Whoever may not view a resource gets a select's options, as `ReferenceInput` needs. `meta.options` overrides that. */
    async getList(name: string, params: ListParams & { meta?: { options?: boolean } }) {
      const { page = 1, perPage = 10 } = params.pagination ?? {};
      if (name === historyScreen.name) {
        const given = Object.entries(params.filter ?? {}).map(([key, value]) => [key, String(value)]);
        const query = { ...Object.fromEntries(given), current_page: page, pagesize: perPage };
        const { result, total_data } = await read('audit/datatables', query);
        return { data: result, total: total_data };
      }
      if (params.meta?.options ?? !canView(name)) {
        const { query, ids, parentId } = listQuery(catalogue.get(name), params);
        const data = await getOptions(name, { search: query.search, ids, parentId, limit: page * perPage });
        return { data: data.slice((page - 1) * perPage), total: data.length };
      }
      const list = await readTable(name, params, page, perPage);
      // Given an empty page, react-admin jumps to the first. Given the last one instead, it goes there.
      const lastPage = Math.ceil(list.total / perPage);
      return lastPage > 0 && page > lastPage ? readTable(name, params, lastPage, perPage) : list;
    },

    /** Every row that a list's search and filters select. */
    getAll: async <R extends Resource>({ name }: R, params: ListParams) =>
      (await readTable(name, params, 1, false)).data as RowOf<R>[],

    /** The records that still exist. Whoever may not view them gets their ids and titles. */
    async getByIds(name: string, ids: readonly Identifier[]) {
      const found: (Row | Option)[] = [];
      for (let at = 0; at < ids.length; at += IDS_PER_CALL) {
        const some = ids.slice(at, at + IDS_PER_CALL);
        if (canView(name)) found.push(...(await read(catalogue.get(name).api, { ids: some.join() })).result);
        else found.push(...(await getOptions(name, { ids: some, includeInactive: true })));
      }
      return found;
    },

    /** A list's rows as a file. */
    async getExport(name: string, { format, ...params }: ListParams & { format: SheetFormat }) {
      const options = { query: { ...queryOfAll(name, params), format }, accept: '*/*' };
      return namedBlobOf(await http.send('GET', `${catalogue.get(name).api}/export`, options));
    },

    /** How many rows a list's search and filters select. */
    async getCount(name: string, params: ListParams) {
      const query = queryOfAll(name, params);
      return Number(payloadOf(await http.json('GET', `${catalogue.get(name).api}/count`, { query })));
    },

    /** The total of each of these amounts, over every row that a list's search and filters select. */
    async getTotals(name: string, { fields, ...params }: ListParams & { fields: readonly string[] }) {
      const query = { ...queryOfAll(name, params), fields: fields.join() };
      return payloadOf(await http.json('GET', `${catalogue.get(name).api}/totals`, { query })) as Values;
    },
  };
}
