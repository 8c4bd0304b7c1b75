import { signInCalls } from '../../../contract/calls/accounts';
import { implement, type Route } from '../../http/route';
import { Refusal } from '../../refusal';
import type { Services } from '../feature';
import { permissionsOf, profileOf } from './profile';
import { endSession, findSession, originOf } from './sessions';
import { createSignIn } from './sign-in';

export function signInRoutes(services: Pick<Services, 'config' | 'database' | 'log' | 'records'>): Route[] {
  const { records } = services;
  const signIn = createSignIn(services);

  return implement(signInCalls, {
    async 'POST auth/login'({ body, request }) {
      const token = body.username && body.password && (await signIn(body, originOf(request)));
      const session = token && (await findSession(services, token));
      if (!session) throw new Refusal(400, 'wrongCredentials');
      // The request log reads the user's id from here.
      request.session = session;
      return { token, permissions: await permissionsOf(records.reader, session.actor) };
    },

    async 'POST auth/logout'({ actor, session }) {
      await records.write(actor, (writer) => endSession(writer, session.id));
      return null;
    },

    'GET auth/profile': ({ session, language }) => profileOf(records.reader, session, language),
  });
}
