import type { FastifyRequest } from 'fastify';
import type { Ability, Access } from '../../contract/calls/call';
import { childListPermissions, optionPermissions, type Catalogue } from '../../resources/define/catalogue';
import type { Resource } from '../../resources/define/resource';
import { hasAnyPermission, type Actor } from '../records/core/actor';
import { Refusal } from '../refusal';

/** Turns the `access` that a call declares into permissions, and refuses the callers who lack them. */

export interface Session {
  id: number;
  actor: Actor & { id: number };
  /** With `required`, the user's role demands a second factor, and the user can do nothing but set one up. */
  twoFactor: 'on' | 'off' | 'required';
}

export type FindSession = (token: string) => Promise<Session | undefined>;

/** Who may call a route. A list allows any user who has one of its permissions. */
export type RouteAccess = Extract<Access, string> | readonly string[];

declare module 'fastify' {
  interface FastifyRequest {
    session: Session | null;
  }
}

/** Resolves a call's `access`. `inPath` is the resource that fills `{resource}` in the call's path. */
export function resolveAccess(access: Access, catalogue: Catalogue, inPath?: Resource): RouteAccess {
  if (typeof access === 'string') return access;
  if ('screen' in access) {
    const screen = catalogue.screens.find(({ name }) => name === access.screen);
    if (!screen) throw new Error(`A call asks for the screen "${access.screen}", which does not exist.`);
    return [screen.permission];
  }
  const { can, resource: name = inPath?.name ?? '' } = access;
  const resources = name === '*' ? catalogue.all : [catalogue.get(name)];
  const names = resources.flatMap((resource) =>
    can.flatMap((ability) => permissionsFor(ability, resource, catalogue)),
  );
  return [...new Set(names)];
}

function permissionsFor(ability: Ability, resource: Resource, catalogue: Catalogue): readonly string[] {
  if (ability === 'choose') return optionPermissions(catalogue, resource);
  if (ability === 'viewUnderParent') return childListPermissions(catalogue, resource);
  return resource.permissions[ability];
}

/** Returns a route's `onRequest` hook. It runs before the body is read, so an unauthorised upload is never received. */
export function guardHook(access: Exclude<RouteAccess, 'public'>, findSession: FindSession) {
  return async (request: FastifyRequest) => {
    const [, token] = /^Bearer (\S+)$/i.exec(request.headers.authorization ?? '') ?? [];
    const session = token ? await findSession(token) : undefined;
    if (!session) throw new Refusal(401, 'sessionExpired', {}, { 'www-authenticate': 'Bearer' });
    request.session = session;
    if (!hasAccess(session.actor, access))
      throw new Refusal(403, session.twoFactor === 'required' ? 'twoFactorRequired' : 'forbidden');
  };
}

function hasAccess(actor: Actor, access: Exclude<RouteAccess, 'public'>): boolean {
  if (access === 'signed in') return true;
  if (access === 'session only') return !actor.isProgram;
  return access === 'administrators' ? actor.isAdministrator : hasAnyPermission(actor, access);
}
