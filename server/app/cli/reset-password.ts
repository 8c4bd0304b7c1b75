import { sql } from 'kysely';
import { fold } from '../../../contract/folding';
import user from '../../../resources/access/user';
import { accountTables } from '../../features/accounts/tables';
import { SYSTEM } from '../../records/core/actor';
import { randomPassword } from '../../records/fields/password-hashing';
import { removeSecondFactor } from '../../features/accounts/second-factor';
import { saveRecord } from '../../records/save';
import { StartupError } from '../../refusal';
import { openExisting } from './open';

/** Runs `haluan reset-password`. Its caller has the database anyway, so it removes everything that locks a user out. */
export async function resetPassword(username: string): Promise<void> {
  const haluan = await openExisting();
  const password = randomPassword();
  try {
    await haluan.records.write(SYSTEM, async (writer) => {
      const folded = fold(username.trim());
      const found = await accountTables(writer.db)
        .selectFrom('user')
        .select('id')
        .where('username__folded', '=', folded)
        .executeTakeFirst();
      if (!found) throw new StartupError(`There is no user "${username}".`);
      await saveRecord(writer, user, { id: found.id, input: { password, status: 1 } });
      await removeSecondFactor(writer, found.id);
      await writer.db
        .deleteFrom('allowance')
        .where(sql<boolean>`key like 'sign-in%'`)
        .execute();
    });
    console.log(
      `"${username}" is active, without a second factor, and has this password, which is shown only now: ${password}`,
    );
  } finally {
    await haluan.close();
  }
}
