import { useMemo } from 'react';
import { useNotify } from 'react-admin';
import { ApiError } from '../../contract/api-error';
import type { TextKey } from '../../i18n/admin';
import { useWords } from './use-i18n';

export function useToast() {
  const notify = useNotify();
  const words = useWords();

  return useMemo(
    () => ({
      success: (key: TextKey) => notify(words.t(key), { type: 'success' }),
      problem: (text: string) => notify(text, { type: 'error' }),
      /** An ended session is left to the login page, which tells of it once. */
      failure(error: unknown, text = words.error(error)) {
        if (!(error instanceof ApiError && error.status === 401)) notify(text, { type: 'error' });
      },
    }),
    [notify, words],
  );
}
