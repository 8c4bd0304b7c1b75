import { createContext, use, type ReactNode } from 'react';

export type DrawDialog = (close: () => void) => ReactNode;

export const OpenDialogContext = createContext<(draw: DrawDialog) => void>(() => undefined);

/** Gives a function that opens a dialog which outlasts its button, as when the button's row leaves the list. */
export const useOpenDialog = () => use(OpenDialogContext);
