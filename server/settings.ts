import { sql } from 'kysely';
import type { SettingKey } from '../resources/website/setting';
import type { Reader } from './records/records';

/** The value of a setting that staff keep. It is read each time, so a change applies at once. */
export async function readSetting({ db }: Reader, key: SettingKey): Promise<string | null> {
  const { rows } = await sql<{
    value: string | null;
  }>`select value from setting where key__folded = ${key}`.execute(db);
  return rows[0]?.value ?? null;
}
