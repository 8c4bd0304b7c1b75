import { useEffect, useEffectEvent } from 'react';
import { useI18nProvider, useLocaleState, useRefresh, useStoreContext } from 'react-admin';
import { useCompany } from '../../providers';

/** Whether the stored language is the company's. Without this, it is the user's own choice. */
const IS_COMPANYS = 'locale.isCompanys';

/** Keeps this browser in the company's language, and gives the function by which its user chooses another. */
export function useLanguage(): (locale: string) => Promise<void> {
  const i18nProvider = useI18nProvider();
  const store = useStoreContext();
  const refresh = useRefresh();
  const [current, setLocale] = useLocaleState();
  const companys = useCompany().setting('admin_language');

  async function switchTo(locale: string, isCompanys: boolean) {
    store.setItem(IS_COMPANYS, isCompanys);
    // Told first, the provider gives react-admin no cause to remount the page and lose an open form.
    await i18nProvider.changeLocale(locale);
    setLocale(locale);
    if (locale !== current) refresh();
  }

  const follow = useEffectEvent((locale: string) => {
    if (!store.getItem('locale') || store.getItem(IS_COMPANYS)) void switchTo(locale, true);
  });
  useEffect(() => void (companys && follow(companys)), [companys]);

  return (locale) => switchTo(locale, false);
}
