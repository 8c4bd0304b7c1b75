import type { FastifyInstance } from 'fastify';
import { LIMITS } from '../../../contract/limits';
import { phrase } from '../../../i18n/server/phrase';
import role from '../../../resources/access/role';
import { isStorable } from '../../../contract/storable';
import type { Haluan } from '../../app/haluan';
import { answer, requestLanguage } from '../../http/envelope';
import { idInPath, jsonBody } from '../../http/parameters';
import { saveAndShow } from '../crud/record-routes';
import { InvalidRecords, Refusal } from '../../refusal';
import { actorOf, allow, originOf, PUBLIC, sessionOf, SIGNED_IN } from '../../http/access';
import { accountRoutes } from './own-account-routes';
import { permissionsOf, profileOf } from './profile';
import { endSession, findSession } from './sessions';
import { createSignIn } from './sign-in';

export function authRoutes(api: FastifyInstance, haluan: Haluan): void {
  const { records } = haluan;
  const signIn = createSignIn(haluan);

  api.post('/auth/login', PUBLIC, async (request) => {
    const { username, password, code } = jsonBody(request);
    if (!isCredential(username) || !isCredential(password)) throw new Refusal(400, 'wrongCredentials');
    const token = await signIn(
      { username, password, code: isCredential(code) ? code : undefined },
      originOf(request),
    );
    request.session = (await findSession(haluan, token)) ?? null;
    return answer(request, 'signedIn', {
      token,
      permissions: await permissionsOf(records.reader, actorOf(request)),
    });
  });

  api.get('/auth/profile', SIGNED_IN, async (request) =>
    answer(request, 'ok', await profileOf(records.reader, sessionOf(request), requestLanguage(request))),
  );

  accountRoutes(api, haluan);

  api.post('/auth/logout', SIGNED_IN, async (request) => {
    await records.write(actorOf(request), (writer) => endSession(writer, sessionOf(request).id));
    return answer(request, 'signedOut', null);
  });

  api.post(`/${role.api}/update_role_permission/:id`, allow(role.permissions.update), async (request) => {
    const { permission_ids, version } = jsonBody(request);
    if (!Array.isArray(permission_ids)) {
      throw new InvalidRecords([{ permission_ids: phrase('notList', { field: 'permission_ids' }) }]);
    }
    const draft = { id: idInPath(request), input: { permission_ids, version } };
    return answer(request, 'saved', await saveAndShow(records, request, role, draft));
  });
}

function isCredential(value: unknown): value is string {
  return (
    typeof value === 'string' && value !== '' && value.length <= 2 * LIMITS.textLength && isStorable(value)
  );
}
