import type { FastifyInstance, FastifyRequest } from 'fastify';
import { BRAND } from '../../../contract/brand';
import { phrase } from '../../../i18n/server/phrase';
import user from '../../../resources/access/user';
import { NAME } from '../../../resources/define';
import { Invalid, isBlank } from '../../../resources/define/fields/field-type';
import { parseText } from '../../../resources/define/fields/text';
import { recordEvent } from '../../records/history';
import { answer } from '../../http/envelope';
import { idInPath, jsonBody } from '../../http/parameters';
import { readRow } from '../../records/read';
import type { Writer } from '../../records/core/reader';
import { saveRecord } from '../../records/save';
import { InvalidRecords, Refusal } from '../../refusal';
import { readSetting } from '../site/settings';
import type { Services } from '../feature';
import { accountTables } from './tables';
import { actorOf, ADMINISTRATORS, IN_PERSON, originOf, sessionOf } from '../../http/access';
import { verifyPassword } from '../../records/fields/password-hashing';
import {
  hasSecondFactor,
  newRecoveryCodes,
  removeSecondFactor,
  startSecondFactor,
  consumeCode,
} from './second-factor';
import { endSession, sessionsOf, signOutEverywhere, startSession } from './sessions';
import { signInRateLimiter } from './sign-in';

/** What users do to their own account. An API token can do none of it. */
export function accountRoutes(api: FastifyInstance, storage: Services): void {
  const { records, config } = storage;
  const guesses = signInRateLimiter(storage.database, 'again', config.rateLimits.signIn);

  /** A write that asks for the password again, so that an unlocked screen is not enough for it. */
  async function withPassword<Result>(
    request: FastifyRequest,
    work: (writer: Writer, id: number) => Promise<Result>,
  ) {
    const [actor, { current_password }] = [actorOf(request), jsonBody(request)];
    const stored = await accountTables(records.reader.db)
      .selectFrom('user')
      .select('password')
      .where('id', '=', actor.id)
      .executeTakeFirst();
    await guesses.take(String(actor.id));
    if (typeof current_password !== 'string' || !(await verifyPassword(stored?.password, current_password))) {
      throw new InvalidRecords([{ current_password: phrase('wrongPassword') }]);
    }
    await guesses.reset(String(actor.id));
    return records.write(actor, (writer) => work(writer, actor.id));
  }

  // All the user's sessions end, and they get a new one.
  api.post('/auth/password', IN_PERSON, async (request) => {
    const token = await withPassword(request, async (writer, id) => {
      const { password } = jsonBody(request);
      if (isBlank(password))
        throw new InvalidRecords([{ password: phrase('required', { field: user.fields.password.label }) }]);
      // It is their own account, which no permission is needed for.
      await saveRecord({ ...writer, actor: { ...writer.actor, isAdministrator: true } }, user, {
        id,
        input: { password },
      });
      return startSession(writer.db, id, originOf(request));
    });
    return answer(request, 'passwordChanged', { token });
  });

  for (const [path, kind] of [
    ['sessions', 'browsers'],
    ['tokens', 'tokens'],
  ] as const) {
    api.get(`/auth/${path}`, IN_PERSON, async (request) => {
      const all = await sessionsOf(records.reader.db, actorOf(request).id, kind);
      return answer(
        request,
        'ok',
        all.map((entry) => ({ ...entry, is_current: entry.id === sessionOf(request).id })),
      );
    });

    api.delete(`/auth/${path}/:id`, IN_PERSON, async (request) => {
      const hasEnded = await records.write(actorOf(request), (writer) =>
        endSession(writer, idInPath(request)),
      );
      if (!hasEnded) throw new Refusal(404, 'notFound');
      return answer(request, 'deleted', null);
    });
  }

  api.post('/auth/tokens', IN_PERSON, async (request, reply) => {
    if (sessionOf(request).twoFactor === 'required') throw new Refusal(403, 'twoFactorRequired');
    const given = jsonBody(request).name;
    const name = isBlank(given)
      ? new Invalid([{ phrase: phrase('required', { field: NAME }) }])
      : parseText(given, { label: NAME });
    if (name instanceof Invalid)
      throw new InvalidRecords(name.problems.map((problem) => ({ name: problem.phrase })));

    const token = await withPassword(request, async (writer, id) => {
      await recordEvent(writer, 'token_made', user.table, id, { token: { to: name } });
      return startSession(writer.db, id, { ...originOf(request), name });
    });
    return reply.code(201).send(answer(request, 'created', { name, token }));
  });

  api.post('/auth/two_factor/start', IN_PERSON, async (request) => {
    const started = await withPassword(request, async (writer, id) => {
      if (await hasSecondFactor(writer.db, id)) throw new Refusal(409, 'twoFactorIsOn');
      const issuer = (await readSetting(writer, 'company_name')) ?? BRAND.name;
      return startSecondFactor(writer, id, { issuer, label: (await readRow(writer, user, id)).username });
    });
    return answer(request, 'ok', started);
  });

  api.post('/auth/two_factor/confirm', IN_PERSON, async (request) => {
    const [{ actor, id: sessionId }, { code }] = [sessionOf(request), jsonBody(request)];
    const recovery_codes = await records.write(actor, async (writer) => {
      if (await hasSecondFactor(writer.db, actor.id)) throw new Refusal(409, 'twoFactorIsOn');
      if (typeof code !== 'string' || !(await consumeCode(writer, actor.id, code)))
        throw new InvalidRecords([{ code: phrase('wrongCode') }]);
      await signOutEverywhere(writer.db, actor.id, sessionId);
      await recordEvent(writer, 'two_factor_on', user.table, actor.id);
      return newRecoveryCodes(writer, actor.id);
    });
    return answer(request, 'saved', { recovery_codes });
  });

  api.post('/auth/two_factor/stop', IN_PERSON, async (request) => {
    await withPassword(request, removeSecondFactor);
    return answer(request, 'saved', null);
  });

  // For a colleague who has lost both their phone and their recovery codes.
  api.post(`/${user.api}/reset_two_factor/:id`, ADMINISTRATORS, async (request) => {
    await records.write(actorOf(request), async (writer) => {
      const { id } = await readRow(writer, user, idInPath(request));
      if (id === writer.actor.id) throw new Refusal(409, 'ownTwoFactor');
      await removeSecondFactor(writer, id);
      await signOutEverywhere(writer.db, id);
    });
    return answer(request, 'saved', null);
  });
}
