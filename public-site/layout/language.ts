import { createContext, use } from 'react';
import { useSearchParams } from 'react-router-dom';
import { customerLanguageOf, type CustomerLanguage } from '../../contract/label';
import { useSettings } from '../api/settings';

export const LanguageContext = createContext<CustomerLanguage>('en');

/** The language of the `Frame` around. */
export const useLanguage = () => use(LanguageContext);

/** The language that the address asks for. */
export function useAskedLanguage(): CustomerLanguage | undefined {
  return customerLanguageOf(useSearchParams()[0].get('lang'));
}

/** The `lang` for a link to another page, so that a reader of Indonesian is not sent on to English. */
export function useOnwardLanguage(): CustomerLanguage | undefined {
  const language = useLanguage();
  return useAskedLanguage() ?? (language === 'id' ? language : undefined);
}

/** A page's language: the one asked for, else that of its data, else the company's default. */
export function usePageLanguage(ofData?: CustomerLanguage): CustomerLanguage {
  const { language } = useSettings();
  return useAskedLanguage() ?? ofData ?? language;
}
