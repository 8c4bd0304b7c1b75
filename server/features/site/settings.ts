import { BRAND } from '../../../contract/brand';
import { companyOf, type Company } from '../../../contract/company';
import { customerLanguageOf, type CustomerLanguage } from '../../../contract/label';
import type setting from '../../../resources/website/setting';
import type { SettingKey } from '../../../resources/website/setting';
import type { Db } from '../../db/database';
import { imagePath } from '../../files/images';
import { runCompiledOnce } from '../../records/compiled-query';
import type { Reader } from '../../records/core/reader';
import type { Stored } from '../../records/tables';

const selectSettings = (db: Db) => db.withTables<{ setting: Stored<typeof setting> }>().selectFrom('setting');

/** Returns the value of a setting. It is read from the database each time, so a change applies at once. */
export async function readSetting(reader: Reader, key: SettingKey): Promise<string | null> {
  const [row] = await runCompiledOnce(reader, 'one setting', { key }, (given) =>
    selectSettings(reader.db).select('value').where('key__folded', '=', given.key),
  );
  return row?.value ?? null;
}

export async function readCompanyName(reader: Reader): Promise<string> {
  return (await readSetting(reader, 'company_name')) ?? BRAND.name;
}

/** Returns the language of the customers who have none of their own. */
export async function readDefaultLanguage(reader: Reader): Promise<CustomerLanguage> {
  return customerLanguageOf(await readSetting(reader, 'customer_language')) ?? 'en';
}

/** Returns the company's name, colour and logo. Error pages need them too, so a database error gives the defaults. */
export async function readCompany({ db }: Reader): Promise<Company> {
  const rows = await selectSettings(db)
    .select(['key', 'value', 'image'])
    .where('is_public', '=', 1)
    .execute()
    .catch(() => []);
  return companyOf(rows.map(({ key, value, image }) => ({ key, value: image ? imagePath(image) : value })));
}
