import { createContext, use } from 'react';
import type { Resource, Row, Values } from '../../../resources/define';

export interface QuickAdd {
  resource: Resource;
  initial: Values;
  preset: Values;
}

export const QuickAddContext = createContext<(request: QuickAdd) => Promise<Row | undefined>>(
  async () => undefined,
);

/** Gives a function that opens a resource's form above the current one, and resolves with what was made. */
export const useQuickAdd = () => use(QuickAddContext);
