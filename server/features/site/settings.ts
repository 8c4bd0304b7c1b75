import { sql } from 'kysely';
import { companyOf, type Company } from '../../../contract/company';
import type { PublicSetting } from '../../../contract/public-calls';
import type { SettingKey } from '../../../resources/website/setting';
import { imagePath } from '../../files/images';
import type { Reader } from '../../records/core/reader';

/** The value of a setting that staff keep. It is read each time, so a change applies at once. */
export async function readSetting({ db }: Reader, key: SettingKey): Promise<string | null> {
  const { rows } = await sql<{
    value: string | null;
  }>`select value from setting where key__folded = ${key}`.execute(db);
  return rows[0]?.value ?? null;
}

/** The name, colour and logo that visitors know the company by. A page that tells of a fault needs them too, so it never fails. */
export async function readCompany({ db }: Reader): Promise<Company> {
  const { rows } = await sql<PublicSetting & { image: string | null }>`
    select key, value, image from setting where is_public = 1`
    .execute(db)
    .catch(() => ({ rows: [] }));
  return companyOf(rows.map(({ key, value, image }) => ({ key, value: image ? imagePath(image) : value })));
}
