import { companyOf, type Company } from '../../../contract/company';
import type setting from '../../../resources/website/setting';
import type { SettingKey } from '../../../resources/website/setting';
import type { Db } from '../../db/database';
import { imagePath } from '../../files/images';
import type { Reader } from '../../records/core/reader';
import type { Stored } from '../../records/tables';

const selectSettings = (db: Db) => db.withTables<{ setting: Stored<typeof setting> }>().selectFrom('setting');

/** The value of a setting that staff keep. It is read each time, so a change applies at once. */
export async function readSetting({ db }: Reader, key: SettingKey): Promise<string | null> {
  const row = await selectSettings(db).select('value').where('key__folded', '=', key).executeTakeFirst();
  return row?.value ?? null;
}

/** The company's name, colour and logo. An error page needs them too, so without a database they are the defaults. */
export async function readCompany({ db }: Reader): Promise<Company> {
  const rows = await selectSettings(db)
    .select(['key', 'value', 'image'])
    .where('is_public', '=', 1)
    .execute()
    .catch(() => []);
  return companyOf(rows.map(({ key, value, image }) => ({ key, value: image ? imagePath(image) : value })));
}
