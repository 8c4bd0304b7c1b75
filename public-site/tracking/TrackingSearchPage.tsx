import { useLocation } from 'react-router-dom';
import { isObject } from '../../contract/envelope';
import { searchTexts } from '../../i18n/tracking-search';
import { useSettings } from '../api/settings';
import { Frame } from '../layout/Frame';
import { usePageLanguage } from '../layout/language';
import { LanguageSwitch } from '../layout/LanguageSwitch';
import { usePageMeta } from '../layout/use-page-meta';
import { TrackingBox } from './TrackingBox';
import styles from './TrackingSearchPage.module.css';

export function TrackingSearchPage() {
  const { setting } = useSettings();
  const language = usePageLanguage();
  const { heading, tips } = searchTexts(language);
  usePageMeta({ title: heading, language, description: setting('description_tracking') });
  // A look-up that failed comes back with its number, so that it need not be typed again.
  const state: unknown = useLocation().state;
  return (
    <Frame language={language}>
      <section className={styles.hero}>
        <h1>{heading}</h1>
        <p>{setting('company_tagline')}</p>
        <TrackingBox number={isObject(state) ? String(state.number) : undefined} />
        <LanguageSwitch />
      </section>
      <ul className={`container ${styles.tips}`}>
        {tips.map(([title, text]) => (
          <li key={title}>
            <h2>{title}</h2>
            <p>{text}</p>
          </li>
        ))}
      </ul>
    </Frame>
  );
}
