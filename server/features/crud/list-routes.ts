import { listCalls, type ListParameters } from '../../../contract/calls/crud';
import type { Page } from '../../../contract/envelope';
import { LIMITS } from '../../../contract/limits';
import { phrase } from '../../../i18n/server/phrase';
import { childListPermissions } from '../../../resources/define/catalogue';
import { hasTotal, sharedPart } from '../../../resources/define/fields';
import type { Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { implementFor, type HandlerInput, type Route } from '../../http/route';
import { badParameter } from '../../http/validation';
import { hasAnyPermission } from '../../records/core/actor';
import type { Reader } from '../../records/core/reader';
import { pageOfIds, type Ordering } from '../../records/list';
import { pickFields, readRows } from '../../records/read';
import { equalityFilters, type Selection } from '../../records/selection';
import { totalsOf } from '../../records/totals';
import { Refusal } from '../../refusal';
import { namedFiltersOf, parseNamedFilters, sortOf, viewableSelection } from './list-query';
import { listOptions } from './select-options';

type ListInput = Pick<
  HandlerInput<string, (typeof listCalls)['GET {resource}']>,
  'actor' | 'query' | 'request'
>;

/** Returns the routes that list a resource's records. With `select2`, each returns a select's options instead. */
export function listRoutes(reader: Reader, resource: Resource): Route[] {
  const { parent, permissions } = resource;
  const namedFilters = namedFiltersOf(resource);
  const childViewers = childListPermissions(reader.catalogue, resource);
  const amounts = Object.entries(resource.fields).flatMap(([name, field]) => (hasTotal(field) ? name : []));

  async function list<Result>(
    read: (query: ListParameters) => Promise<Result>,
    input: ListInput,
    parentId?: number,
  ) {
    const filters = [
      ...input.query.filters,
      ...parseNamedFilters(namedFilters, input.request.query, input.actor),
      ...(parent && parentId ? equalityFilters({ [parent.field]: parentId }) : []),
    ];
    const query = { ...input.query, filters };
    if (query.select2) return listOptions(reader, input.actor, resource, query);
    // The route's access check also lets in users who may only choose from the options.
    if (!hasAnyPermission(input.actor, parentId ? childViewers : permissions.view))
      throw new Refusal(403, 'forbidden');
    return read(query);
  }

  const asArray = async (query: ListParameters) => (await readPlainList(reader, resource, query)).result;
  const asPage = (query: ListParameters) => readTablePage(reader, resource, query);

  return implementFor(resource, listCalls, {
    'GET {resource}': (input) => list(asArray, input),
    'GET {resource}/datatables': (input) => list(asPage, input),
    'GET {resource}/{list}/:id': (input) => list(asArray, input, input.params.id),
    'GET {resource}/{datatables}/:id': (input) => list(asPage, input, input.params.id),
    'GET {resource}/totals':
      amounts.length > 0 &&
      (async (input) => {
        const names = input.query.fields?.split(',').map((name) => name.trim()) ?? amounts;
        if (!names.every((name) => amounts.includes(name)))
          throw badParameter('fields', phrase('mustBeOneOf', { known: amounts }));
        return totalsOf(reader, resource, viewableSelection(resource, input), names);
      }),
    'GET public/{resource}':
      resource.public && (({ query }) => readPublicList(reader, resource, query.limit)),
  });
}

function readTablePage(reader: Reader, resource: Resource, query: ListParameters): Promise<Page<Row>> {
  const { current_page, pagesize } = query;
  const range = pagesize === 'false' ? {} : { limit: pagesize, offset: (current_page - 1) * pagesize };
  return readPage(reader, resource, { ...query, limit: undefined, ...sortOf(query), ...range });
}

function readPlainList(
  reader: Reader,
  resource: Resource,
  query: Partial<ListParameters> & Selection,
): Promise<Page<Row>> {
  const column = query.sort_column ?? resource.orderBy ?? 'id';
  const sort = [{ column, descending: query.sort_direction === 'desc' }];
  return readPage(reader, resource, { ...query, sort, isDefaultSort: query.sort_column === undefined });
}

/** Reads a page. Without a limit it reads every row or refuses, so that a list is never silently truncated. */
async function readPage(
  reader: Reader,
  resource: Resource,
  query: Selection & Omit<Ordering, 'limit'> & { limit?: number },
): Promise<Page<Row>> {
  const limit = query.limit ?? LIMITS.plainList;
  const { total, ids, annotate } = await pageOfIds(reader, resource, { ...query, limit });
  if (query.limit === undefined && total > LIMITS.plainList) {
    throw new Refusal(400, 'listTooLong', { total, limit: LIMITS.plainList });
  }
  const result = await readRows(reader, resource, ids);
  await annotate?.(result);
  return { result, total_data: total };
}

async function readPublicList(reader: Reader, resource: Resource, limit?: number) {
  const { fields = [], where } = resource.public ?? {};
  // Visitors do not see an imported record until it has its required picture.
  const filled = Object.entries(resource.fields).flatMap(([name, field]) =>
    field.required && sharedPart(field).multipart ? name : [],
  );
  const filters = equalityFilters(where);
  const { result, total_data } = await readPlainList(reader, resource, { filters, filled, limit });
  const rows = result.map((row) => pickFields(resource, row, fields));
  return limit === undefined ? rows : { result: rows, total_data };
}
