import { useEffect, useEffectEvent } from 'react';
import { useI18nProvider, useLocaleState, useRefresh, useStore, useStoreContext } from 'react-admin';
import { useCompany } from './use-company';

/** Whether the stored language is the company's. Without this, it is the user's own choice. */
const IS_COMPANYS = 'locale.isCompanys';

/** Gives a function that switches this browser to a language, as the user's own choice or as the company's. */
export function useSetLanguage() {
  const i18nProvider = useI18nProvider();
  const refresh = useRefresh();
  const [current, setLocale] = useLocaleState();
  const [, setCompanys] = useStore(IS_COMPANYS, false);

  return async (locale: string, whose: 'own' | 'company') => {
    setCompanys(whose === 'company');
    // Told first, the provider gives react-admin no cause to remount the page and lose an open form.
    await i18nProvider.changeLocale(locale);
    setLocale(locale);
    if (locale !== current) refresh();
  };
}

/** Keeps a browser in the company's language until its user chooses one. */
export function useCompanyLanguage(): void {
  const store = useStoreContext();
  const setLanguage = useSetLanguage();
  const language = useCompany().setting('admin_language');

  const follow = useEffectEvent((wanted: string) => {
    if (!store.getItem('locale') || store.getItem(IS_COMPANYS)) void setLanguage(wanted, 'company');
  });
  useEffect(() => void (language && follow(language)), [language]);
}
