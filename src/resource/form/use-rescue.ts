import { useEffect, useEffectEvent, useState } from 'react';
import { useAuth, useProfile } from '../../providers';
import type { Draft } from '../../providers/session';

/**
 * When a session expires under an open form, its draft waits in memory for the same user to open the same form again.
 * This returns the draft that waited. `getDraft` is asked for the one to keep.
 */
export function useRescue(form: unknown[], getDraft: () => Draft | undefined): Draft | undefined {
  const { session } = useAuth().auth;
  const { user } = useProfile();
  const key = JSON.stringify([user.id ?? user.name, ...form]);
  const [rescued] = useState(() => session.rescued.get(key));
  const leave = useEffectEvent(() => {
    if (session.token() === null && session.ending !== 'signed out') session.rescued.set(key, getDraft());
  });
  useEffect(() => {
    session.rescued.delete(key);
    return () => leave();
  }, [session, key]);
  return rescued;
}
