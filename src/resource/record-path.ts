import { displayId } from '../../contract/display-id';
import { adminPath } from '../../contract/paths';
import { isReference } from '../../resources/define/fields/reference';
import { detailRoute, type Resource } from '../../resources/define/resource';
import transaction from '../../resources/transactions/transaction';
import { catalogue } from '../providers/catalogue';
import type { useProfile } from '../providers/use-profile';
import { updatePath, viewPath } from '../features/shipments/paths';

/** Where a record is seen: on its own page, on its parent's, or as the one row of its list. */
export function recordPath(
  resource: Resource,
  id: number,
  parentId: number | null,
  can: ReturnType<typeof useProfile>['can'],
): string | undefined {
  if (resource.name === transaction.name) return (can('update', transaction) ? updatePath : viewPath)({ id });
  if (resource.detail) return adminPath(detailRoute(resource, id));
  if (resource.route) {
    const filter = JSON.stringify({ search: displayId(resource.idPrefix, id) });
    return `${adminPath(resource.route)}?${new URLSearchParams({ filter })}`;
  }

  const field = resource.fields[resource.parent?.field ?? ''];
  const table = isReference(field) && catalogue.get(field.target).table;
  const parent = catalogue.all.find((each) => each.table === table && can('view', each));
  return parent && parentId ? recordPath(parent, parentId, null, can) : undefined;
}
