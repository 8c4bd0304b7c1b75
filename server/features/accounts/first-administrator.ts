import { say } from '../../../i18n/server/say';
import user from '../../../resources/access/user';
import type { Records } from '../../records/records';
import { saveRecord } from '../../records/save';
import { InvalidRecords, StartupError } from '../../refusal';
import { accountTables } from './tables';
import { SYSTEM } from '../../records/core/actor';
import { randomPassword } from '../../records/fields/password-hashing';

/** Creates the user `admin` in a database that has no users. Returns the password if it had to be generated. */
export function ensureAdministrator(records: Records, givenPassword?: string): Promise<string | undefined> {
  return records.write(SYSTEM, async (writer) => {
    const tables = accountTables(writer.db);
    if (await tables.selectFrom('user').select('id').limit(1).executeTakeFirst()) return undefined;

    const role = await tables
      .selectFrom('role')
      .select('id')
      .where('is_administrator', '=', 1)
      .executeTakeFirstOrThrow();
    const password = givenPassword ?? randomPassword();
    try {
      const input = { name: 'Administrator', username: 'admin', password, role_id: role.id };
      await saveRecord(writer, user, { input });
    } catch (error) {
      const problem = error instanceof InvalidRecords ? error.problems[0]?.password : undefined;
      if (!problem) throw error;
      throw new StartupError(say({ ...problem, values: { ...problem.values, field: 'ADMIN_PASSWORD' } }));
    }
    return givenPassword ? undefined : password;
  });
}
