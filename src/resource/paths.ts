import { displayId } from '../../contract/display-id';
import { adminPath } from '../../contract/paths';
import { detailRoute, type Resource } from '../../resources/define/resource';
import type { ListFilter } from '../providers/list-query';

/** The state of a navigation to an address that turned out to have no page. */
export const NOT_FOUND = { notFound: true };

/** A resource without a menu entry has its list under its name. */
export function listPathOf({ route, name }: Resource, filter?: ListFilter): string {
  return (
    adminPath(route ?? name) + (filter ? `?${new URLSearchParams({ filter: JSON.stringify(filter) })}` : '')
  );
}

/** Where a record is seen: on its detail page, or as the one row of its list. */
export function showPathOf(resource: Resource, id: number): string {
  return resource.detail
    ? adminPath(detailRoute(resource, id))
    : listPathOf(resource, { search: displayId(resource.idPrefix, id) });
}
