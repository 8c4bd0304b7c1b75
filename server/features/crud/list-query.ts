import type { FastifyRequest } from 'fastify';
import { z } from 'zod';
import type { ListParameters } from '../../../contract/calls/crud';
import { textParameter } from '../../../contract/calls/inputs';
import { isObject } from '../../../contract/envelope';
import { phrase } from '../../../i18n/server/phrase';
import { inputNames } from '../../../resources/define/fields';
import { isReference } from '../../../resources/define/fields/reference';
import { onOrOff } from '../../../resources/define/fields/toggle';
import type { Resource } from '../../../resources/define/resource';
import { badParameter, parseQuery } from '../../http/validation';
import { hasAnyPermission, type Actor } from '../../records/core/actor';
import type { Selection } from '../../records/selection';
import { Refusal } from '../../refusal';

/** Turns a list's query string into the filters and the order that `records/list.ts` takes. */

const textParameters = z.record(z.string(), textParameter);

/** Returns the filters that a query string gives by name, such as `shipper_id=3`. The names depend on the resource. */
export function parseNamedFilters(named: ReturnType<typeof namedFiltersOf>, query: unknown, actor: Actor) {
  const given = Object.entries(isObject(query) ? query : {}).filter(([name]) => named.has(name));
  if (given.length === 0) return [];
  const values = parseQuery(textParameters, Object.fromEntries(given));
  return [...named].flatMap(([parameter, { field = parameter, condition = 'equal', isCaller }]) => {
    const text = values[parameter];
    const value = text && isCaller ? isSwitchedOn(parameter, text) && String(actor.id) : text;
    return value ? [{ parameter, field, condition, value }] : [];
  });
}

function isSwitchedOn(parameter: string, text: string): boolean {
  const state = onOrOff(text);
  if (state === undefined) throw badParameter(parameter, phrase('mustBeEither', { first: '1', last: '0' }));
  return state === 1;
}

/** Returns the records that an export or a total is about. Whoever sees them only on their parent's page must name it. */
export function viewableSelection(
  resource: Resource,
  {
    actor,
    query,
    request,
  }: { actor: Actor; query: Pick<ListParameters, 'search' | 'filters' | 'ids'>; request: FastifyRequest },
): Selection {
  const filters = [...query.filters, ...parseNamedFilters(namedFiltersOf(resource), request.query, actor)];
  const isOfParent = filters.some(
    ({ field, condition, value }) =>
      field === resource.parent?.field && condition === 'equal' && Number(value),
  );
  if (!isOfParent && !hasAnyPermission(actor, resource.permissions.view)) throw new Refusal(403, 'forbidden');
  return { search: query.search, ids: query.ids, filters };
}

/** Returns a table's sort order, which is newest first unless the query says otherwise. */
export function sortOf({ sort_column, sort_direction = 'desc' }: Partial<ListParameters>) {
  const sort = [{ column: sort_column ?? 'id', descending: sort_direction === 'desc' }];
  return { sort, isDefaultSort: sort_column === undefined };
}

/** Returns the filter panel's parameters, and a parameter for each name of each reference. */
export function namedFiltersOf(resource: Resource) {
  const references = Object.entries(resource.fields)
    .filter(([, field]) => isReference(field))
    .flatMap(([name, field]) =>
      inputNames(name, field).map((parameter) => [parameter, { field: name }] as const),
    );
  return new Map<string, NonNullable<Resource['panel']>[string]>([
    ...references,
    ...Object.entries(resource.panel ?? {}),
  ]);
}
