import { withQuery } from '../../contract/api-address';
import { PATHS } from '../../contract/paths';
import { siteTexts } from '../../i18n/site';
import { useLanguage, useOnwardLanguage } from './language';

export const QUOTE_ID = 'quote';

/** The links of the header and the footer. Only tracking and the contact page take a language. */
export function useNavigation() {
  const texts = siteTexts(useLanguage());
  const lang = useOnwardLanguage();
  const contact = withQuery(PATHS.contact, { lang });
  const pages = [
    [PATHS.home, texts.home],
    [PATHS.services, texts.services],
    [PATHS.process, texts.process],
    [PATHS.partners, texts.partners],
    [withQuery(PATHS.trackingSearch, { lang }), texts.trackingSearch],
    [contact, texts.contact],
  ] as const;
  return { pages, quote: { to: `${contact}#${QUOTE_ID}`, text: texts.quote } };
}
