import { fold } from '../../contract/folding';
import { phrase } from '../../i18n/server/phrase';
import type { Haluan } from '../haluan';
import { createAllowance } from '../http/allowance';
import { Refusal } from '../refusal';
import { accessTables } from './access-tables';
import { verifyPassword } from './passwords';
import { startSession } from './sessions';

const WINDOW_SECONDS = 15 * 60;

export interface Credentials {
  username: string;
  password: string;
}

/** So many wrong passwords in a quarter of an hour. */
export function createGuessAllowance(points: number) {
  return createAllowance(points, WINDOW_SECONDS, (seconds) =>
    phrase('tooManySignIns', { minutes: Math.ceil(seconds / 60) }),
  );
}

/** Gives the function that trades credentials for a token, and limits how often it may fail. */
export function createSignIn({ database, config }: Haluan) {
  const perAccount = createGuessAllowance(config.rateLimits.signIn);
  const perAddress = createGuessAllowance(config.rateLimits.signInAddress);

  return async ({ username, password }: Credentials, address: string): Promise<string> => {
    const folded = fold(username.trim());
    const findAccount = (db = database.db) =>
      accessTables(db)
        .selectFrom('user')
        .leftJoin('known_address as known', (join) =>
          join.onRef('known.user_id', '=', 'user.id').on('known.address', '=', address),
        )
        .select(['user.id', 'user.password', 'known.address'])
        .where('user.username__folded', '=', folded)
        .where('user.status', '=', 1)
        .executeTakeFirst();
    const account = await findAccount();

    // An attempt is counted before it is judged and given back if it was right, so guesses sent at once count too.
    const accountKey = `${address} ${folded}`;
    const isSpared = Boolean(account?.address);
    if (!isSpared) await perAddress.take(address);
    await perAccount.take(accountKey);
    if (!(await verifyPassword(account?.password, password)) || !account)
      throw new Refusal(400, 'wrongCredentials');
    await perAccount.reset(accountKey);
    if (!isSpared) await perAddress.giveBack(address);

    return database.write(async (db) => {
      // The password may have been changed while this one was being verified.
      if ((await findAccount(db))?.password !== account.password) throw new Refusal(400, 'wrongCredentials');
      await db
        .insertInto('known_address')
        .values({ user_id: account.id, address })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      return startSession(db, account.id);
    });
  };
}
