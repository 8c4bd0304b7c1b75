import { EXTENSIONS, type MenuEntry, type Profile } from '../../contract/profile';
import user from '../../resources/access/user';
import { readRow } from '../records/read';
import type { Reader } from '../records/records';
import { accessTables } from './access-tables';
import { holdsAny, type Actor } from './actor';

export async function profileOf(reader: Reader, actor: Actor & { id: number }): Promise<Profile> {
  const { id, name, username, role_name } = await readRow(reader, user, actor.id);
  return {
    user: { id, name, username, role_name: role_name ?? '' },
    permissions: await permissionsOf(reader, actor),
    menus: await menusOf(reader, actor),
    extensions: [...EXTENSIONS],
    time_zone: reader.timeZone,
  };
}

export async function permissionsOf({ db }: Reader, actor: Actor): Promise<string[]> {
  const all = await accessTables(db).selectFrom('permission').select('name').orderBy('id').execute();
  return all.map(({ name }) => name).filter((name) => holdsAny(actor, [name]));
}

/** The entries that the actor may open, and the groups that have any such entry. */
async function menusOf({ db }: Reader, actor: Actor): Promise<MenuEntry[]> {
  const rows = await accessTables(db)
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

  const below = (parentId: number | null): MenuEntry[] =>
    rows
      .filter(
        ({ parent_id, permission }) =>
          parent_id === parentId && (!permission || holdsAny(actor, [permission])),
      )
      .map(({ id, name, url, icon }) => ({ name, url, icon, childrens: below(id) }))
      .filter(({ url, childrens }) => (url && url !== '#') || childrens.length > 0);
  return below(null);
}
