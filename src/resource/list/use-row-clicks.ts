import { useEffect, useRef, type MouseEvent } from 'react';
import type { Row } from '../../../resources/define';

const DOUBLE_CLICK_MS = 230;

/** Whether a click is on none of a row's own controls, and not in a dialog that one of them has opened. */
export function isOnRowItself({ target, currentTarget }: MouseEvent): boolean {
  return (
    target instanceof Element && currentTarget.contains(target) && !target.closest('a, button, input, label')
  );
}

/** Tells a single click on a row from a double one, by waiting. */
export function useRowClicks(onSingle: (row: Row) => void, onDouble: (row: Row) => void) {
  const waiting = useRef<{ id: number; timer: ReturnType<typeof setTimeout> }>(undefined);
  useEffect(() => () => clearTimeout(waiting.current?.timer), []);

  return (row: Row, event: MouseEvent) => {
    if (!isOnRowItself(event)) return;
    if (waiting.current?.id === row.id) {
      clearTimeout(waiting.current.timer);
      waiting.current = undefined;
      getSelection()?.removeAllRanges();
      return onDouble(row);
    }
    const timer = setTimeout(() => {
      if (waiting.current?.timer === timer) waiting.current = undefined;
      // Dragging across a number to copy it is no click.
      if (!getSelection()?.toString()) onSingle(row);
    }, DOUBLE_CLICK_MS);
    waiting.current = { id: row.id, timer };
  };
}
