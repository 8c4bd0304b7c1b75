import type { IconName } from '../../contract/icons';
import type { Label } from '../../contract/label';
import type { Catalogue } from './catalogue';
import { MENU_GROUPS } from './menu-groups';

export interface MenuItem {
  key: string;
  label: Label;
  icon: IconName;
  order?: number;
  group?: string;
  route?: string;
  permission?: string;
}

/** The sidebar that the code asks for, which a database's menu starts from. */
export function menuItems(catalogue: Catalogue): MenuItem[] {
  return [
    ...catalogue.screens.map(({ name, label, menu, route, permission }) => ({
      ...menu,
      key: name,
      label: menu.label ?? label,
      route,
      permission,
    })),
    ...Object.entries(MENU_GROUPS).map(([key, group]) => ({ ...group, key })),
    ...catalogue.all.flatMap(({ name, label, menu, route, permissions }) =>
      menu
        ? [{ ...menu, key: name, label: menu.label ?? label, route, permission: permissions.view[0] }]
        : [],
    ),
  ];
}
