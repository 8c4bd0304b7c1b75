import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Page } from '../../../contract/envelope';
import { LIMITS } from '../../../contract/limits';
import { childListPermissions } from '../../../resources/define/catalogue';
import { sharedPart } from '../../../resources/define/fields';
import type { Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { hasAnyPermission } from '../../records/core/actor';
import { actorOf, allow, PUBLIC } from '../../http/access';
import { answer } from '../../http/envelope';
import { idInPath } from '../../http/parameters';
import { Refusal } from '../../refusal';
import { pageOfIds, type Ordering } from '../../records/list';
import { equalityFilters, type Selection } from '../../records/selection';
import { parseListQuery, sortOf, type ListQuery } from './list-query';
import { listOptions, optionPermissions } from './select-options';
import { pickFields, readRows } from '../../records/read';
import type { Reader } from '../../records/core/reader';

const DEFAULT_OPTIONS = 25;

/** The calls that read many records of a resource. Each gives a select's options instead when asked to. */
export function listRoutes(api: FastifyInstance, reader: Reader, resource: Resource): void {
  const { parent } = resource;

  function list(path: string, read: (query: ListQuery) => Promise<unknown>) {
    const isOfParent = path.endsWith(':id');
    const viewers = isOfParent ? childListPermissions(reader.catalogue, resource) : resource.permissions.view;
    const choosers = optionPermissions(reader.catalogue, resource);
    api.get(`/${resource.api}${path}`, allow([...viewers, ...choosers]), async (request) => {
      const parentId = isOfParent ? idInPath(request) : undefined;
      const query = parseListQuery(resource, request.query);
      if (parent && parentId)
        query.filters = [...query.filters, ...equalityFilters({ [parent.field]: parentId })];
      if (query.select2) return answer(request, 'ok', await options(reader, resource, query));
      if (!hasAnyPermission(actorOf(request), viewers)) throw new Refusal(403, 'forbidden');
      return answer(request, 'ok', await read(query));
    });
  }

  const plain = async (query: ListQuery) => (await plainList(reader, resource, query)).result;
  const paged = (query: ListQuery) => page(reader, resource, query);
  list('', plain);
  list('/datatables', paged);
  if (parent?.list) list(`/${parent.list}/:id`, plain);
  if (parent?.datatables) list(`/${parent.datatables}/:id`, paged);

  if (resource.public)
    api.get(`/public/${resource.api}`, PUBLIC, (request) => publicList(reader, resource, request));
}

function page(reader: Reader, resource: Resource, query: ListQuery): Promise<Page<Row>> {
  const { current_page, pagesize } = query;
  const window = pagesize === 'false' ? {} : { limit: pagesize, offset: (current_page - 1) * pagesize };
  return read(reader, resource, { ...query, limit: undefined, sort: sortOf(query), ...window });
}

function plainList(reader: Reader, resource: Resource, query: Partial<ListQuery>): Promise<Page<Row>> {
  const column = query.sort_column ?? resource.orderBy ?? 'id';
  return read(reader, resource, {
    ...query,
    sort: [{ column, descending: query.sort_direction === 'desc' }],
  });
}

/** Without a limit it reads every row, or refuses: a list is never cut short in silence. */
async function read(
  reader: Reader,
  resource: Resource,
  query: Selection & Omit<Ordering, 'limit'> & { limit?: number },
): Promise<Page<Row>> {
  const { total, ids } = await pageOfIds(reader, resource, {
    ...query,
    limit: query.limit ?? LIMITS.plainList,
  });
  if (query.limit === undefined && total > LIMITS.plainList) {
    throw new Refusal(400, 'listTooLong', { total, limit: LIMITS.plainList });
  }

  return { result: await readRows(reader, resource, ids), total_data: total };
}

/** Of the filters, options take only the parent: the others would tell of fields that the caller may not view. */
function options(reader: Reader, resource: Resource, query: ListQuery) {
  const ofParent = query.filters.findLast(({ field }) => field === resource.parent?.field);
  return listOptions(reader, resource, {
    search: query.search,
    limit: Math.min(query.limit ?? DEFAULT_OPTIONS, LIMITS.pageSize),
    parentId: ofParent?.value,
    preferredParentId: query.prefer,
    includeInactive: query.include_inactive,
  });
}

async function publicList(reader: Reader, resource: Resource, request: FastifyRequest) {
  const { limit } = parseListQuery(resource, request.query);
  const { fields = [], where } = resource.public ?? {};
  // An imported record waits for its picture before visitors see it.
  const filled = Object.entries(resource.fields).flatMap(([name, field]) =>
    field.required && sharedPart(field).multipart ? name : [],
  );
  const { result, total_data } = await plainList(reader, resource, {
    filters: equalityFilters(where),
    filled,
    limit,
  });
  const rows = result.map((row) => pickFields(resource, row, fields));
  return answer(request, 'ok', limit === undefined ? rows : { result: rows, total_data });
}
