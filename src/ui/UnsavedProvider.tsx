import { useEffect, useEffectEvent, type ReactNode } from 'react';
import { useBlocker } from 'react-router-dom';
import { isObject } from '../../contract/envelope';
import { PATHS } from '../../contract/paths';
import { useAuth, useIsSaving } from '../providers';
import { useCounter } from './use-counter';
import { UnsavedContext, useDiscardQuestion } from './use-discard';

/** Guards all open forms at once, since the router takes only one blocker. */
export function UnsavedProvider({ children }: { children: ReactNode }) {
  const [isUnsaved, countUnsaved] = useCounter();
  const { refusedEdit } = useAuth();
  const isSaving = useIsSaving() || refusedEdit !== undefined;
  const confirmDiscard = useDiscardQuestion();

  const blocker = useBlocker(
    ({ currentLocation, nextLocation: { pathname, state }, historyAction }) =>
      isUnsaved &&
      pathname !== currentLocation.pathname &&
      pathname !== PATHS.login &&
      (historyAction === 'POP' || !(isObject(state) && state.leave)),
  );
  const ask = useEffectEvent(async () =>
    (await confirmDiscard()) ? blocker.proceed?.() : blocker.reset?.(),
  );
  useEffect(() => {
    if (blocker.state === 'blocked') void ask();
  }, [blocker.state]);

  useEffect(() => {
    if (!isUnsaved && !isSaving) return;
    const warn = (event: BeforeUnloadEvent) => event.preventDefault();
    window.addEventListener('beforeunload', warn);
    return () => window.removeEventListener('beforeunload', warn);
  }, [isUnsaved, isSaving]);

  return <UnsavedContext value={countUnsaved}>{children}</UnsavedContext>;
}
