import { ownAccountCalls } from '../../../contract/calls/accounts';
import { phrase } from '../../../i18n/server/phrase';
import user from '../../../resources/access/user';
import { NAME } from '../../../resources/define';
import { Invalid, isBlank } from '../../../resources/define/fields/field-type';
import { parseText } from '../../../resources/define/fields/text';
import type { Session } from '../../http/access';
import { implement, type Route } from '../../http/route';
import type { Writer } from '../../records/core/reader';
import { verifyPassword } from '../../records/fields/password-hashing';
import { recordEvent } from '../../records/history';
import { readRow } from '../../records/read';
import { saveRecord } from '../../records/save';
import { InvalidRecords, Refusal } from '../../refusal';
import type { Services } from '../feature';
import { readCompanyName } from '../site/settings';
import {
  consumeCode,
  countRecoveryCodes,
  hasSecondFactor,
  newRecoveryCodes,
  removeSecondFactor,
  startSecondFactor,
} from './second-factor';
import { endSession, originOf, sessionsOf, signOutEverywhere, startSession } from './sessions';
import { signInRateLimiter } from './sign-in';
import { accountTables } from './tables';

/** Returns the routes by which users manage their own password, sessions, API tokens and second factor. */
export function ownAccountRoutes({
  records,
  config,
  database,
}: Pick<Services, 'records' | 'config' | 'database'>): Route[] {
  const rateLimiter = signInRateLimiter('again', config.rateLimits.signIn);

  /** Checks the user's password before a write, so that an unlocked screen is not enough to make the change. */
  async function writeWithPassword<Result>(
    { actor, body }: { actor: Session['actor']; body: { current_password: string } },
    work: (writer: Writer, userId: number) => Promise<Result>,
  ) {
    const stored = await accountTables(database.db)
      .selectFrom('user')
      .select('password')
      .where('id', '=', actor.id)
      .executeTakeFirst();
    const who = String(actor.id);
    await rateLimiter.check(database.db, who);
    if (!(await verifyPassword(stored?.password, body.current_password))) {
      await database.write((db) => rateLimiter.take(db, who));
      throw new InvalidRecords([{ current_password: phrase('wrongPassword') }]);
    }
    return records.write(actor, async (writer) => {
      await rateLimiter.check(writer.db, who);
      await rateLimiter.reset(writer.db, who);
      return work(writer, actor.id);
    });
  }

  async function listOwnSessions({ id, actor }: Session, kind: 'browsers' | 'tokens') {
    const entries = await sessionsOf(database.db, actor.id, kind);
    return entries.map((entry) => ({ ...entry, is_current: entry.id === id }));
  }

  async function endOwnSession({ actor, params }: { actor: Session['actor']; params: { id: number } }) {
    const hasEnded = await records.write(actor, (writer) => endSession(writer, params.id));
    if (!hasEnded) throw new Refusal(404, 'notFound');
    return null;
  }

  return implement(ownAccountCalls, {
    // Saving a password ends all the user's sessions, so they get a new one.
    'POST auth/password': (input) =>
      writeWithPassword(input, async (writer, id) => {
        const { password } = input.body;
        if (isBlank(password))
          throw new InvalidRecords([{ password: phrase('required', { field: user.fields.password.label }) }]);
        // Users need no permission to change their own password.
        const actor = { ...writer.actor, isAdministrator: true };
        await saveRecord({ ...writer, actor }, user, { id, input: { password } });
        return { token: await startSession(writer.db, id, originOf(input.request)) };
      }),

    'GET auth/sessions': ({ session }) => listOwnSessions(session, 'browsers'),
    'GET auth/tokens': ({ session }) => listOwnSessions(session, 'tokens'),
    'DELETE auth/sessions/:id': endOwnSession,
    'DELETE auth/tokens/:id': endOwnSession,

    async 'POST auth/tokens'(input) {
      if (input.session.twoFactor === 'required') throw new Refusal(403, 'twoFactorRequired');
      const name = parseTokenName(input.body.name);
      return writeWithPassword(input, async (writer, id) => {
        await recordEvent(writer, 'token_made', user.table, id, { token: { to: name } });
        return { name, token: await startSession(writer.db, id, { ...originOf(input.request), name }) };
      });
    },

    'POST auth/two_factor/start': (input) =>
      writeWithPassword(input, async (writer, id) => {
        if (await hasSecondFactor(writer.db, id)) throw new Refusal(409, 'twoFactorIsOn');
        const issuer = await readCompanyName(writer);
        return startSecondFactor(writer, id, { issuer, label: (await readRow(writer, user, id)).username });
      }),

    'POST auth/two_factor/confirm': ({ actor, session, body }) =>
      records.write(actor, async (writer) => {
        if (await hasSecondFactor(writer.db, actor.id)) throw new Refusal(409, 'twoFactorIsOn');
        if (!(await consumeCode(writer, actor.id, body.code)))
          throw new InvalidRecords([{ code: phrase('wrongCode') }]);
        await signOutEverywhere(writer.db, actor.id, session.id);
        await recordEvent(writer, 'two_factor_on', user.table, actor.id);
        return { recovery_codes: await newRecoveryCodes(writer, actor.id) };
      }),

    'GET auth/recovery_codes': async ({ actor }) => ({
      unused: await countRecoveryCodes(database.db, actor.id),
    }),

    'POST auth/recovery_codes': (input) =>
      writeWithPassword(input, async (writer, id) => {
        if (!(await hasSecondFactor(writer.db, id))) throw new Refusal(409, 'twoFactorIsOff');
        await recordEvent(writer, 'recovery_codes_made', user.table, id);
        return { recovery_codes: await newRecoveryCodes(writer, id) };
      }),

    async 'POST auth/two_factor/stop'(input) {
      await writeWithPassword(input, removeSecondFactor);
      return null;
    },
  });
}

function parseTokenName(given: unknown): string {
  if (isBlank(given)) throw new InvalidRecords([{ name: phrase('required', { field: NAME }) }]);
  const name = parseText(given, { label: NAME });
  if (name instanceof Invalid)
    throw new InvalidRecords(name.problems.map((problem) => ({ name: problem.phrase })));
  return name;
}
