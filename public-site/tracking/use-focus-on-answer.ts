import { useEffect, useRef } from 'react';
import { useLocation } from 'react-router-dom';

/** Takes a keyboard or a screen reader to the answer of a search. A page that is opened directly starts at its top. */
export function useFocusOnAnswer(answer: unknown) {
  const target = useRef<HTMLElement>(null);
  const isOpenedDirectly = useLocation().key === 'default';
  useEffect(() => {
    if (answer && !isOpenedDirectly) target.current?.focus({ preventScroll: true });
  }, [answer, isOpenedDirectly]);
  return target;
}
