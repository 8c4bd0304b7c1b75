import polyglotI18nProvider from 'ra-i18n-polyglot';
import type { I18nProvider } from 'react-admin';
import { labelText, LANGUAGES, languageOf } from '../../contract/label';
import { ADMIN_TEXTS } from '../../i18n/admin';

export function createI18nProvider(): I18nProvider {
  const messagesIn = (locale: string) => ({
    // No text of react-admin's own is shown, but its type asks for the key.
    ra: undefined as never,
    ...Object.fromEntries(
      Object.entries(ADMIN_TEXTS).map(([key, label]) => [key, labelText(label, languageOf(locale))]),
    ),
  });
  const locales = Object.entries(LANGUAGES).map(([locale, name]) => ({ locale, name }));
  return polyglotI18nProvider(messagesIn, 'mixed', locales, { allowMissing: true });
}
