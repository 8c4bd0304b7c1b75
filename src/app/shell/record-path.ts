import type { Resource } from '../../../resources/define';
import { isReference } from '../../../resources/define/fields/reference';
import transaction from '../../../resources/transactions/transaction';
import { updatePath, viewPath } from '../../features/shipments/paths';
import { catalogue, type useProfile } from '../../providers';
import { showPathOf } from '../../resource/paths';

type Can = ReturnType<typeof useProfile>['can'];

/** Where a record is seen: on its own page, as the one row of its list, or on its parent's page. */
export function recordPath(
  resource: Resource,
  id: number,
  parentId: number | null,
  can: Can,
): string | undefined {
  if (resource.name === transaction.name) return (can('update', transaction) ? updatePath : viewPath)({ id });
  if (resource.detail || resource.route) return showPathOf(resource, id);

  const field = resource.fields[resource.parent?.field ?? ''];
  const table = isReference(field) && catalogue.get(field.target).table;
  const parent = catalogue.all.find((each) => each.table === table && can('view', each));
  return parent && parentId ? recordPath(parent, parentId, null, can) : undefined;
}
