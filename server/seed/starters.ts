import { labelText, type Label } from '../../contract/label';
import menu from '../../resources/access/menu';
import permission from '../../resources/access/permission';
import { checkedPermissions, type Catalogue } from '../../resources/define/catalogue';
import type { Values } from '../../resources/define/fields/field-type';
import { MENU_GROUPS } from '../../resources/define/menu-groups';
import type { Resource } from '../../resources/define/resource';

/** A record that every database gets once. Its references are the keys of other starters. */
export interface Starter {
  resource: Resource;
  key: string;
  values: Values;
}

/** After the entries that say where they stand. */
const LAST = 1000;

/** The permissions and menu entries that the schemas imply, and the starter records that they list. */
export function startersOf(catalogue: Catalogue): Starter[] {
  const listed = catalogue.all.flatMap((resource) =>
    Object.entries(resource.starter ?? {}).map(([key, values]) => ({ resource, key, values })),
  );
  return [...permissions(catalogue), ...menuEntries(catalogue), ...listed];
}

function permissions(catalogue: Catalogue): Starter[] {
  return [...checkedPermissions(catalogue)].map((name) => {
    // "view cargo type" stands in the group "Cargo Type".
    const group = name.replace(/^\S+ /, '').replace(/\b\w/g, (letter) => letter.toUpperCase());
    return { resource: permission, key: name, values: { name, group } };
  });
}

function menuEntries(catalogue: Catalogue): Starter[] {
  const entry = (key: string, label: Label, values: Values): Starter => ({
    resource: menu,
    key,
    values: { name: labelText(label, 'mixed'), ...values },
  });
  const groups = Object.entries(MENU_GROUPS).map(([key, { label, icon, order }]) =>
    entry(key, label, { icon, order }),
  );
  const pages = catalogue.all.flatMap(({ name, label, menu, route, permissions }) =>
    menu
      ? entry(name, menu.label ?? label, {
          parent_id: menu.group,
          icon: menu.icon,
          order: menu.order ?? LAST,
          url: `/admin/${route}`,
          permission_id: permissions.view[0],
        })
      : [],
  );
  return [...groups, ...pages];
}
