import { useRef, type MouseEvent, type ReactNode } from 'react';
import type { CustomerLanguage } from '../../contract/label';
import { siteTexts } from '../../i18n/site';
import { Footer } from './Footer';
import { Header } from './Header';
import { LanguageContext } from './language';
import styles from './SiteLayout.module.css';

/** The header and the footer around a page. A page that has a language draws its own, since its data may decide that. */
export function Frame({ language = 'en', children }: { language?: CustomerLanguage; children: ReactNode }) {
  const main = useRef<HTMLElement>(null);

  // Followed as a link, it would be a navigation, and the page would ask for its data again.
  function skipToContent(event: MouseEvent) {
    event.preventDefault();
    main.current?.focus();
  }

  return (
    <LanguageContext value={language}>
      <a href="#content" className={`button ${styles.skip}`} onClick={skipToContent}>
        {siteTexts(language).skip}
      </a>
      <Header />
      <main ref={main} id="content" tabIndex={-1} className={styles.main}>
        {children}
      </main>
      <Footer />
    </LanguageContext>
  );
}
