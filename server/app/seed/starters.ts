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

/** After the entries that say where they stand. */
const LAST = 1000;

/** The permissions and menu entries that the schemas imply, and the starter records that they list. */
export function starterRecords(catalogue: Catalogue): Starter[] {
  const listed = catalogue.all.flatMap((resource) =>
    Object.entries(resource.starter ?? {}).map(([key, values]) => ({ resource, key, values })),
  );
  return [...permissions(catalogue), ...menuEntries(catalogue), ...listed];
}

function permissions(catalogue: Catalogue): Starter[] {
  const rank = (name: string) => ACTIONS.findIndex((action) => name.startsWith(action));
  const subject = (name: string) => name.replace(/^\S+ /, '');
  const names = [...checkedPermissions(catalogue)].sort(
    (a, b) => subject(a).localeCompare(subject(b)) || rank(a) - rank(b),
  );
  return names.map((name) => {
    // "view cargo type" stands in the group "Cargo Type".
    const group = subject(name).replace(/\b\w/g, (content) => content.toUpperCase());
    return { resource: permission, key: name, values: { name, group } };
  });
}

function menuEntries(catalogue: Catalogue): Starter[] {
  return menuItems(catalogue).map(({ key, label, icon, order = LAST, group, route, permission }) => ({
    resource: menu,
    key,
    values: {
      name: labelText(label, 'mixed'),
      icon,
      order,
      parent_id: group,
      url: route && adminPath(route),
      permission_id: permission,
    },
  }));
}
