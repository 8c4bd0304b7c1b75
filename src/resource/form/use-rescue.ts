import { useEffect, useEffectEvent, useState } from 'react';
import type { Values } from '../../../resources/define/fields/field-type';
import { useAuth, useProfile } from '../../providers/use-profile';

/**
 * When a session expires under an open form, what was typed waits in memory for the same user to open
 * the same form again. This gives what waited; `useRescue` is what keeps it.
 */
export function useRescued(form: unknown[]): { key: string; rescued?: Values } {
  const { auth } = useAuth();
  const { user } = useProfile();
  const key = JSON.stringify([user.id ?? user.name, ...form]);
  const [rescued] = useState(() => auth.session.rescued.get(key));
  return { key, rescued };
}

export function useRescue(key: string, changes: Values): void {
  const { session } = useAuth().auth;
  const leave = useEffectEvent(() => {
    if (session.token() === null && session.ending !== 'signed out') session.rescued.set(key, changes);
  });
  useEffect(() => {
    session.rescued.delete(key);
    return () => leave();
  }, [session, key]);
}
