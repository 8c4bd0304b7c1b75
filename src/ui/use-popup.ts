import { useState, type MouseEvent } from 'react';

/** The props of a button, and of the menu or popover that it opens. */
export function usePopup(kind: 'menu' | 'dialog' = 'menu') {
  const [anchorEl, setAnchor] = useState<HTMLElement>();
  const close = () => setAnchor(undefined);
  const onClick = (event: MouseEvent<HTMLElement>) => setAnchor(event.currentTarget);
  return {
    close,
    button: { 'aria-haspopup': kind, onClick },
    popup: { anchorEl, open: !!anchorEl, onClose: close },
  };
}
