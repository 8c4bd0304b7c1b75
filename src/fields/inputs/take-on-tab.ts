import { autocompleteClasses } from '@mui/material';
import type { KeyboardEvent } from 'react';

const { option, focusVisible } = autocompleteClasses;

/** Tab takes the option that the arrow keys moved to, unless it opens a form. One that merely stands first is not taken. */
export function takeOnTab({ key }: KeyboardEvent): void {
  if (key === 'Tab')
    document.querySelector<HTMLElement>(`.${option}.${focusVisible}:not([aria-haspopup])`)?.click();
}
