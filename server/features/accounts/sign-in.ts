import { fold } from '../../../contract/folding';
import { phrase } from '../../../i18n/server/phrase';
import user from '../../../resources/access/user';
import { recordEvent } from '../../records/history';
import { networkOf, databaseRateLimiter } from '../../http/rate-limiter';
import { createQueue } from '../../queue';
import { InvalidRecords, Refusal } from '../../refusal';
import type { Services } from '../feature';
import type { Db } from '../../db/database';
import { accountTables } from './tables';
import { VISITOR } from '../../records/core/actor';
import { verifyPassword } from '../../records/fields/password-hashing';
import { hasSecondFactor, consumeCode } from './second-factor';
import { hashToken, startSession, type Origin } from './sessions';

const WINDOW_SECONDS = 15 * 60;

export interface Credentials {
  username: string;
  password: string;
  /** A code from an authenticator app, or a recovery code. */
  code?: string;
}

/** Returns a rate limiter that allows `points` wrong guesses in 15 minutes. */
export function signInRateLimiter(name: string, points: number) {
  return databaseRateLimiter(`sign-in ${name}`, points, WINDOW_SECONDS, (seconds) =>
    phrase('tooManySignIns', { minutes: Math.ceil(seconds / 60) }),
  );
}

/** Creates `signIn`, which exchanges credentials for a token and limits the failed attempts. */
export function createSignIn({
  database,
  records,
  config,
}: Pick<Services, 'database' | 'records' | 'config'>) {
  const perAccount = signInRateLimiter('account', config.rateLimits.signIn);
  const perAddress = signInRateLimiter('address', config.rateLimits.signInAddress);
  // Hashing shares Node's four threads with file access, so a flood of guesses may take only two.
  const enqueue = createQueue('password checks', 2);

  return async ({ username, password, code }: Credentials, origin: Origin): Promise<string> => {
    const folded = fold(username.trim());
    const address = networkOf(origin.address);
    const findAccount = (db = database.db) =>
      accountTables(db)
        .selectFrom('user')
        .leftJoin('known_address as known', (join) =>
          join.onRef('known.user_id', '=', 'user.id').on('known.address', '=', address),
        )
        .select(['user.id', 'user.name', 'user.password', 'user.status', 'known.address'])
        .where('user.username__folded', '=', folded)
        .executeTakeFirst();
    const account = await findAccount();
    const from = { address: { to: origin.address } };

    // The username is kept only as a hash, and not in the history, since people type their password there by mistake.
    const accountKey = `${address} ${hashToken(folded).slice(0, 16)}`;
    const isKnownAddress = Boolean(account?.address);
    async function checkLimits(db: Db) {
      if (!isKnownAddress) await perAddress.check(db, address);
      await perAccount.check(db, accountKey);
    }
    const isPasswordValid = await enqueue(async () => {
      await checkLimits(database.db);
      return verifyPassword(account?.password, password);
    });

    // Every outcome takes one write transaction, so that the response time does not reveal who has an account.
    const outcome = await records.write(VISITOR, async (writer) => {
      // Guesses that were sent together are stopped here, right or wrong, before anything about them is told.
      await checkLimits(writer.db);
      const current = await findAccount(writer.db);
      // The password may have been changed while this one was being verified.
      const isAccepted = isPasswordValid && current?.status === 1 && current.password === account?.password;
      const known = isAccepted ? current : undefined;
      const needsCode = known && (await hasSecondFactor(writer.db, known.id));
      if (needsCode && !code) return 'codeNeeded';
      if (!known || (needsCode && !(await consumeCode(writer, known.id, code ?? '')))) {
        if (!isKnownAddress) await perAddress.take(writer.db, address);
        await perAccount.take(writer.db, accountKey);
        await recordEvent(writer, 'sign_in_failed', user.table, account?.id ?? null, from);
        return known ? 'wrongCode' : 'wrongCredentials';
      }

      await perAccount.reset(writer.db, accountKey);
      await accountTables(writer.db)
        .insertInto('known_address')
        .values({ user_id: known.id, address })
        .onConflict((conflict) => conflict.doNothing())
        .execute();
      const actor = { ...VISITOR, id: known.id, name: known.name };
      await recordEvent({ ...writer, actor }, 'sign_in', user.table, known.id, from);
      return { token: await startSession(writer.db, known.id, origin) };
    });

    if (outcome === 'wrongCredentials') throw new Refusal(400, outcome);
    if (typeof outcome === 'string') throw new InvalidRecords([{ code: phrase(outcome) }]);
    return outcome.token;
  };
}
