import type { Language } from '../../../contract/label';
import type { Profile } from '../../../contract/calls/accounts';
import { EXTENSIONS } from '../../../contract/extensions';
import user from '../../../resources/access/user';
import { readRow } from '../../records/read';
import type { Reader } from '../../records/core/reader';
import { accountTables } from './tables';
import { hasAnyPermission, type Actor } from '../../records/core/actor';
import { menusOf } from './menus';
import type { Session } from '../../http/access';

/** Returns what the admin needs to know about the signed-in user, such as their permissions and menus. */
export async function profileOf(
  reader: Reader,
  { actor, twoFactor }: Session,
  language: Language,
): Promise<Profile> {
  const { id, name, username, role_name } = await readRow(reader, user, actor.id);
  return {
    user: { id, name, username, role_name: role_name ?? '' },
    permissions: await permissionsOf(reader, actor),
    menus: await menusOf(reader, actor, language),
    extensions: EXTENSIONS.filter((name) => name !== 'mail' || reader.config.smtpUrl),
    time_zone: reader.timeZone,
    two_factor: twoFactor,
    is_administrator: actor.isAdministrator,
  };
}

export async function permissionsOf({ db }: Reader, actor: Actor): Promise<string[]> {
  const all = await accountTables(db).selectFrom('permission').select('name').orderBy('id').execute();
  return all.map(({ name }) => name).filter((name) => hasAnyPermission(actor, [name]));
}
