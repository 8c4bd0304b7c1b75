import { createContext, use, useEffect } from 'react';
import { useI18n } from '../providers';
import { useConfirm } from './use-confirm';

/** The state of a navigation that may leave a page without asking. */
export const LEAVE = { leave: true };

/** Counts a form as unsaved, until the function that it gives is called. */
export const UnsavedContext = createContext<() => () => void>(() => () => undefined);

export function useDiscardQuestion(): () => Promise<boolean> {
  const confirm = useConfirm();
  const { t } = useI18n();
  return () => confirm({ title: t('confirmDiscard'), yes: t('yesDiscard'), no: t('keepEditing') });
}

/** While a form has unsaved changes, a link, Back or closing the tab asks first. */
export function useLeaveGuard(isDirty: boolean): void {
  const countUnsaved = use(UnsavedContext);
  useEffect(() => (isDirty ? countUnsaved() : undefined), [isDirty, countUnsaved]);
}
