import { iconPath } from '../../contract/icons';
import type { Resource, Row } from '../../resources/define';
import { carriedKey } from '../../resources/define/fields/reference';
import { catalogue, useI18n, useProfile } from '../providers';
import { listPathOf } from './paths';

/** The link from a record to the list that its schema's `usedIn` names, if the user may open that. */
export function useUsedIn({ usedIn, title }: Resource, row?: Row) {
  const { label } = useI18n();
  const { can, hasExtension } = useProfile();
  const list = usedIn && catalogue.get(usedIn.resource);
  if (!list || !row || !hasExtension('views') || !can('view', list)) return undefined;
  return {
    label: label(list.menu?.label ?? list.label),
    icon: iconPath(list.menu?.icon ?? null),
    path: listPathOf(list, { [usedIn.filter]: row.id, [carriedKey(usedIn.filter, 'name')]: row[title] }),
  };
}
