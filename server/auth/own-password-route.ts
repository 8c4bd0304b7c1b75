import type { FastifyInstance } from 'fastify';
import { phrase } from '../../i18n/server/phrase';
import user from '../../resources/access/user';
import { isBlank } from '../../resources/define/fields/field-type';
import type { Haluan } from '../haluan';
import { answer } from '../http/answer';
import { jsonBody } from '../http/parameters';
import { saveRecord } from '../records/save';
import { InvalidRecords } from '../refusal';
import { accessTables } from './access-tables';
import { actorOf, SIGNED_IN } from './guard';
import { verifyPassword } from './passwords';
import { startSession } from './sessions';
import { createGuessAllowance } from './sign-in';

/** Anyone may change their own password, given the current one. All their tokens end, and they get a new one. */
export function ownPasswordRoute(api: FastifyInstance, { records, config }: Haluan): void {
  const guesses = createGuessAllowance(config.rateLimits.signIn);

  api.post('/auth/password', SIGNED_IN, async (request) => {
    const actor = actorOf(request);
    const { current_password, password } = jsonBody(request);
    const stored = await accessTables(records.reader.db)
      .selectFrom('user')
      .select('password')
      .where('id', '=', actor.id)
      .executeTakeFirst();

    await guesses.take(String(actor.id));
    if (typeof current_password !== 'string' || !(await verifyPassword(stored?.password, current_password))) {
      throw new InvalidRecords([{ current_password: phrase('wrongPassword') }]);
    }
    await guesses.reset(String(actor.id));
    if (isBlank(password))
      throw new InvalidRecords([{ password: phrase('required', { field: user.fields.password.label }) }]);

    const forThisWrite = {
      ...actor,
      permissions: new Set([...actor.permissions, ...user.permissions.update]),
    };
    const token = await records.write(forThisWrite, async (writer) => {
      await saveRecord(writer, user, { id: actor.id, input: { password } });
      return startSession(writer.db, actor.id);
    });
    return answer(request, 'passwordChanged', { token });
  });
}
