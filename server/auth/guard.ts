import type { FastifyInstance, FastifyRequest } from 'fastify';
import type { Haluan } from '../haluan';
import { Refusal } from '../refusal';
import { holdsAny } from './actor';
import { findSession, type Session } from './sessions';

/** Who may make a call: anyone, anyone signed in, or whoever holds one of some permissions. */
type Access = 'public' | 'signed in' | readonly string[];

declare module 'fastify' {
  interface FastifyContextConfig {
    access?: Access;
  }
  interface FastifyRequest {
    session: Session | null;
  }
}

export const allow = (access: Access) => ({ config: { access } });
export const PUBLIC = allow('public');
export const SIGNED_IN = allow('signed in');

/** Closed by default: a route that does not say who may call it stops start-up. */
export function guardRoutes(api: FastifyInstance, haluan: Haluan): void {
  api.decorateRequest('session', null);

  api.addHook('onRoute', ({ method, url, config }) => {
    if (!config?.access) throw new Error(`${String(method)} ${url} does not say who may call it.`);
  });

  // This runs before the body is read, so a stranger's upload is never taken in.
  api.addHook('onRequest', async (request) => {
    const { access = 'public' } = request.routeOptions.config;
    if (access === 'public') return;
    const [, token] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
    request.session = (token && (await findSession(haluan, token))) || null;
    const { actor } = sessionOf(request);
    if (access !== 'signed in' && !holdsAny(actor, access)) throw new Refusal(403, 'forbidden');
  });
}

export function sessionOf(request: FastifyRequest): Session {
  if (!request.session) throw new Refusal(401, 'sessionExpired', {}, { 'www-authenticate': 'Bearer' });
  return request.session;
}

export function actorOf(request: FastifyRequest): Session['actor'] {
  return sessionOf(request).actor;
}
