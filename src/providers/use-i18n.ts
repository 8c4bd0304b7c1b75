import { use, useMemo } from 'react';
import { useLocaleState, useTranslate } from 'react-admin';
import { ApiError } from '../../contract/api-error';
import { DEFAULT_TIME_ZONE, formatInstant } from '../../contract/instant';
import { labelText, languageOf, type Label } from '../../contract/label';
import type { TextKey } from '../../i18n/admin';
import { ProfileContext } from './use-profile';

export type I18n = ReturnType<typeof useI18n>;

/** Like the `t` of `useI18n`, which also knows a feature's own texts. Those load with the feature, not with the first screen. */
export function useTexts<Key extends string>(texts: Record<Key, Label>) {
  const translate = useTranslate();
  const { label } = useI18n();
  return (key: Key | TextKey, values?: Record<string, string | number>): string => {
    const own = (texts as Partial<Record<string, Label>>)[key];
    // Polyglot fills in the text under `_` for a key that it does not have.
    return own ? translate(`own.${key}`, { ...values, _: label(own) }) : translate(key, values);
  };
}

/** Texts, labels and errors in the user's language, and times in the company's zone. */
export function useI18n() {
  const translate = useTranslate();
  const [locale] = useLocaleState();
  const timeZone = use(ProfileContext)?.time_zone ?? DEFAULT_TIME_ZONE;

  return useMemo(() => {
    const language = languageOf(locale);
    const t = (key: TextKey, values?: Record<string, string | number>): string => translate(key, values);
    return {
      language,
      timeZone,
      t,
      label: (label: Label) => labelText(label, language),
      /** A label inside one of our own sentences, which in the mixed language are English throughout. */
      labelInText: (label: Label) => labelText(label, language === 'id' ? 'id' : 'en'),
      formatNumber: (value: number) => value.toLocaleString(language === 'id' ? 'id' : 'en'),
      formatInstant: (at: string, zone?: string | null) => formatInstant(at, zone ?? timeZone, language),

      errorMessage(error: unknown): string {
        if (!(error instanceof ApiError)) return error instanceof Error ? error.message : String(error);
        if (error.status === 0) return t('offline');
        if (error.status !== 403 || error.message === t('forbidden')) return error.message;
        return `${t('forbidden')}. ${error.message}`;
      },
    };
  }, [translate, locale, timeZone]);
}
