import type setting from '../resources/website/setting';
import type { SettingKey } from '../resources/website/setting';
import type { Reader } from './records/records';
import type { Stored } from './records/tables';

/** The value of a setting that staff keep. It is read each time, so a change applies at once. */
export async function readSetting({ db }: Reader, key: SettingKey): Promise<string | null> {
  const row = await db
    .withTables<{ setting: Stored<typeof setting> }>()
    .selectFrom('setting')
    .select('value')
    .where('key__folded', '=', key)
    .executeTakeFirst();
  return row?.value ?? null;
}
