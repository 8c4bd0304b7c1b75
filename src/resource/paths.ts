import { displayId } from '../../contract/display-id';
import { isObject } from '../../contract/envelope';
import { adminPath } from '../../contract/paths';
import { shownKey } from '../../resources/define/fields';
import { detailRoute, fieldOf, type Resource } from '../../resources/define/resource';
import { tabOf, type ListFilter } from '../providers/list-query';

/** The state of a navigation to an address that turned out to have no page. */
export const NOT_FOUND = { notFound: true };

/** A resource without a menu entry has its list under its name. */
export function listPathOf(resource: Resource, filter?: ListFilter): string {
  const path = adminPath(resource.route ?? resource.name);
  return filter ? `${path}?${listQueryString(resource, filter)}` : path;
}

/** The query of a list's address with this filter, in its tab's order. */
export function listQueryString(resource: Resource, filter: ListFilter): string {
  const sort = tabOf(resource, filter)?.sort;
  const order = sort && { sort: shownKey(sort, fieldOf(resource, sort)), order: 'ASC' };
  return String(new URLSearchParams({ filter: JSON.stringify(filter), ...order }));
}

/** How the list that led to a page was filtered and paged, from the state of that navigation. */
export function listSearchIn(state: unknown): string {
  return isObject(state) && typeof state.listSearch === 'string' ? state.listSearch : '';
}

/** Where a record is seen: on its detail page, or as the one row of its list. */
export function showPathOf(resource: Resource, id: number): string {
  return resource.detail
    ? adminPath(detailRoute(resource, id))
    : listPathOf(resource, { search: displayId(resource.idPrefix, id) });
}
