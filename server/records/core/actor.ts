import type { Action } from '../../../resources/define/definition';
import type { Resource } from '../../../resources/define/resource';
import { Refusal } from '../../refusal';

/** Whoever a call is made for. */
export interface Actor {
  id: number | null;
  name: string | null;
  /** Holds every permission, whatever `permissions` lists. */
  isAdministrator: boolean;
  permissions: ReadonlySet<string>;
  /** The call came with an API token, not from somebody who signed in. */
  isProgram?: boolean;
}

/** Haluan itself, when it seeds or runs a command. It may do anything, and write derived fields too. */
export const SYSTEM: Actor = { id: null, name: null, isAdministrator: true, permissions: new Set() };

/** Somebody who is not signed in. */
export const VISITOR: Actor = { id: null, name: null, isAdministrator: false, permissions: new Set() };

export function isSystem(actor: Actor): boolean {
  return actor === SYSTEM;
}

export function hasAnyPermission(actor: Actor, permissions: readonly string[]): boolean {
  return permissions.some((name) => actor.isAdministrator || actor.permissions.has(name));
}

export function authorise(actor: Actor, resource: Resource, action: Action): void {
  if (!isSystem(actor) && !hasAnyPermission(actor, resource.permissions[action]))
    throw new Refusal(403, 'forbidden');
}
