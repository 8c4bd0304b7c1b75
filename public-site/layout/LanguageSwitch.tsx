import { Link, useLocation } from 'react-router-dom';
import { CUSTOMER_LANGUAGES } from '../../contract/label';
import { siteTexts } from '../../i18n/site';
import { useLanguage } from './language';
import styles from './LanguageSwitch.module.css';

/** Links to this same page in each language. */
export function LanguageSwitch() {
  const { search, state } = useLocation();
  const language = useLanguage();
  return (
    <nav aria-label={siteTexts(language).language} className={styles.switch}>
      {Object.entries(CUSTOMER_LANGUAGES).map(([lang, name]) => {
        const query = new URLSearchParams(search);
        query.set('lang', lang);
        return (
          <Link
            key={lang}
            to={`?${query}`}
            state={state}
            lang={lang}
            aria-current={lang === language || undefined}
            replace
            preventScrollReset
          >
            {name}
          </Link>
        );
      })}
    </nav>
  );
}
