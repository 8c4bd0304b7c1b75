import { JOB_TEXTS } from '../../../i18n/jobs';
import { useI18n } from '../../providers';

/** Like the `t` of `useI18n`, for the texts in `i18n/jobs.ts`. */
export function useJobTexts() {
  const { label } = useI18n();
  return (key: keyof typeof JOB_TEXTS, values: Record<string, string | number> = {}) =>
    label(JOB_TEXTS[key]).replace(/%\{(\w+)\}/g, (_blank, name: string) => String(values[name]));
}
