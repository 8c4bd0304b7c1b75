import { createContext, use, type ReactNode } from 'react';

export interface Question {
  title: string;
  detail?: ReactNode;
  /** Without it there is nothing to decide, and the one button closes the dialog. */
  yes?: string;
  no?: string;
}

export const ConfirmContext = createContext<(question: Question) => Promise<boolean>>(async () => false);

/** Gives a function that asks, and resolves with the answer. */
export const useConfirm = () => use(ConfirmContext);
