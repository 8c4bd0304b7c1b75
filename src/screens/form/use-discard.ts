import { useEffect } from 'react';
import { useConfirm } from '../../layout/use-confirm';
import { useWords } from '../../providers/use-words';

/** Gives a function that says whether a form may be left, and has the browser ask before the tab closes. */
export function useDiscard(isDirty: boolean): () => Promise<boolean> {
  const [confirm, { t }] = [useConfirm(), useWords()];

  useEffect(() => {
    if (!isDirty) return;
    const ask = (event: BeforeUnloadEvent) => event.preventDefault();
    window.addEventListener('beforeunload', ask);
    return () => window.removeEventListener('beforeunload', ask);
  }, [isDirty]);

  return async () =>
    !isDirty || confirm({ title: t('confirmDiscard'), yes: t('yesDiscard'), no: t('keepEditing') });
}
