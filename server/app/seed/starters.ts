import { labelText } from '../../../contract/label';
import { adminPath } from '../../../contract/paths';
import menu from '../../../resources/access/menu';
import permission from '../../../resources/access/permission';
import { checkedPermissions, type Catalogue } from '../../../resources/define/catalogue';
import { ACTIONS } from '../../../resources/define/definition';
import type { Values } from '../../../resources/define/fields/field-type';
import { menuItems } from '../../../resources/define/menu-items';
import type { Resource } from '../../../resources/define/resource';

/** A record that every database gets once. Its references are the keys of other starters. */
export interface Starter {
  resource: Resource;
  key: string;
  values: Values;
}

/** A menu entry without an `order` comes after those that have one. */
const LAST_ORDER = 1000;

/** Returns the permissions and menu entries that the schemas imply, and the starter records that they list. */
export function starterRecords(catalogue: Catalogue): Starter[] {
  const listed = catalogue.all.flatMap((resource) =>
    Object.entries(resource.starter ?? {}).map(([key, values]) => ({ resource, key, values })),
  );
  return [...permissionStarters(catalogue), ...menuStarters(catalogue), ...listed];
}

function permissionStarters(catalogue: Catalogue): Starter[] {
  const rank = (name: string) => ACTIONS.findIndex((action) => name.startsWith(action));
  const subject = (name: string) => name.replace(/^\S+ /, '');
  const names = [...checkedPermissions(catalogue)].sort(
    (a, b) => subject(a).localeCompare(subject(b)) || rank(a) - rank(b),
  );
  return names.map((name) => {
    // For example, "view cargo type" belongs to the group "Cargo Type".
    const group = subject(name).replace(/\b\w/g, (letter) => letter.toUpperCase());
    return { resource: permission, key: name, values: { name, group } };
  });
}

function menuStarters(catalogue: Catalogue): Starter[] {
  return menuItems(catalogue).map(({ key, label, icon, order = LAST_ORDER, group, route, permission }) => ({
    resource: menu,
    key,
    values: {
      name: labelText(label, 'mixed'),
      icon,
      order,
      parent_id: group ?? null,
      url: route && adminPath(route),
      permission_id: permission,
    },
  }));
}
