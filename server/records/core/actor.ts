import type { Action } from '../../../resources/define/definition';
import type { Resource } from '../../../resources/define/resource';
import { Refusal } from '../../refusal';

/** The user or program on whose behalf a call is made. */
export interface Actor {
  id: number | null;
  name: string | null;
  /** An administrator has every permission, whatever `permissions` lists. */
  isAdministrator: boolean;
  permissions: ReadonlySet<string>;
  /** The call came with an API token, not from somebody who signed in. */
  isProgram?: boolean;
}

/** The actor when Haluan seeds data or runs a command. This actor may do anything, even write derived fields. */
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
