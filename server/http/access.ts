import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Refusal } from '../refusal';
import type { Services } from '../features/feature';
import { hasAnyPermission } from '../records/core/actor';
import { findSession, type Origin, type Session } from '../features/accounts/sessions';

/** Who may make a call. `in person` is anyone signed in with a password; a list is whoever holds one of its permissions. */
export type Access = 'public' | 'signed in' | 'in person' | 'administrators' | readonly string[];

export interface RouteEntry {
  method: string;
  url: string;
  access: Access;
}

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyInstance {
    /** Every route under `/api`. */
    apiRoutes: RouteEntry[];
  }
  interface FastifyRequest {
    session: Session | null;
  }
}

export const allow = (access: Access) => ({ config: { access } });
export const PUBLIC = allow('public');
export const SIGNED_IN = allow('signed in');
export const IN_PERSON = allow('in person');
export const ADMINISTRATORS = allow('administrators');

/** Closed by default: a route that does not say who may call it stops start-up. */
export function guardRoutes(api: FastifyInstance, storage: Services): void {
  api.decorateRequest('session', null);
  api.addHook('onRoute', ({ method, url, config: { access } = {} }) => {
    if (!access) throw new Error(`${String(method)} ${url} does not say who may call it.`);
  });

  // This runs before the body is read, so a stranger's upload is never taken in.
  api.addHook('onRequest', async (request) => {
    const { access = 'public' } = request.routeOptions.config;
    if (access === 'public') return;
    const [, token] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
    request.session = (token && (await findSession(storage, token))) || null;
    const session = sessionOf(request);
    if (!admits(access, session))
      throw new Refusal(403, session.twoFactor === 'required' ? 'twoFactorRequired' : 'forbidden');
  });
}

function admits(access: Exclude<Access, 'public'>, { actor }: Session): boolean {
  if (access === 'signed in') return true;
  if (access === 'in person') return !actor.isProgram;
  return access === 'administrators' ? actor.isAdministrator : hasAnyPermission(actor, access);
}

export function sessionOf(request: FastifyRequest): Session {
  if (!request.session) throw new Refusal(401, 'sessionExpired', {}, { 'www-authenticate': 'Bearer' });
  return request.session;
}

export function actorOf(request: FastifyRequest): Session['actor'] {
  return sessionOf(request).actor;
}

export function originOf({ ip, headers }: FastifyRequest): Origin {
  return { address: ip, agent: headers['user-agent'] };
}
