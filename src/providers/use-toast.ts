import { useMemo } from 'react';
import { useNotify } from 'react-admin';
import { ApiError } from '../../contract/api-error';
import type { TextKey } from '../../i18n/admin';
import { useI18n } from './use-i18n';

export function useToast() {
  const notify = useNotify();
  const i18n = useI18n();

  return useMemo(
    () => ({
      success: (key: TextKey) => notify(i18n.t(key), { type: 'success' }),
      problem: (text: string) => notify(text, { type: 'error' }),
      /** An ended session is left to the login page, which tells of it once. */
      failure(error: unknown, text = i18n.errorMessage(error)) {
        if (!(error instanceof ApiError && error.status === 401)) notify(text, { type: 'error' });
      },
    }),
    [notify, i18n],
  );
}
