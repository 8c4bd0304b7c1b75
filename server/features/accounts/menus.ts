import { labelText, type Label, type Language } from '../../../contract/label';
import { adminPath } from '../../../contract/paths';
import type { MenuEntry } from '../../../contract/calls/accounts';
import { menuItems } from '../../../resources/define/menu-items';
import { countRecords } from '../../records/list';
import { equalityFilters } from '../../records/selection';
import type { Reader } from '../../records/core/reader';
import { accountTables } from './tables';
import { hasAnyPermission, type Actor } from '../../records/core/actor';

/** Returns the menu entries that the actor may open, and the groups that have any such entry. */
export async function menusOf(reader: Reader, actor: Actor, language: Language): Promise<MenuEntry[]> {
  const rows = await accountTables(reader.db)
    .selectFrom('menu')
    .leftJoin('permission', 'permission.id', 'menu.permission_id')
    .select([
      'menu.id',
      'menu.parent_id',
      'menu.name',
      'menu.url',
      'menu.icon',
      'permission.name as permission',
    ])
    .orderBy('menu.order', (order) => order.asc().nullsLast())
    .orderBy('menu.id')
    .execute();
  const counts = await badgeCounts(reader, actor);
  // A seeded name is translated for as long as staff have not changed it.
  const seeded = new Map<string, Label>(
    menuItems(reader.catalogue).map(({ label }) => [labelText(label, 'mixed'), label]),
  );

  const entriesUnder = (parentId: number | null): MenuEntry[] =>
    rows
      .filter(
        ({ parent_id, permission }) =>
          parent_id === parentId && (!permission || hasAnyPermission(actor, [permission])),
      )
      .map(({ id, name, url, icon }) => ({
        name: labelText(seeded.get(name) ?? name, language),
        url,
        icon,
        count: counts.get(url),
        childrens: entriesUnder(id),
      }))
      .filter(({ url, childrens }) => (url && url !== '#') || childrens.length > 0);
  return entriesUnder(null);
}

/** Returns the number on each menu badge, keyed by the address of its list. */
async function badgeCounts(reader: Reader, actor: Actor): Promise<Map<string | null, number>> {
  const counts = new Map<string | null, number>();
  for (const resource of reader.catalogue.all) {
    if (!resource.menu?.count || !hasAnyPermission(actor, resource.permissions.view)) continue;
    const filters = equalityFilters(resource.menu.count);
    counts.set(adminPath(resource.route), await countRecords(reader, resource, { filters }));
  }
  return counts;
}
