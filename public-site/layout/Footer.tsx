import { Link } from 'react-router-dom';
import { copyrightLine } from '../../contract/brand';
import { PATHS } from '../../contract/paths';
import { siteTexts } from '../../i18n/site';
import { useSettings } from '../api/settings';
import { Brand } from './Brand';
import { useLanguage } from './language';
import { useNavigation } from './navigation';
import styles from './SiteLayout.module.css';

export function Footer() {
  const { company, setting } = useSettings();
  const texts = siteTexts(useLanguage());
  const { pages } = useNavigation();
  return (
    <footer className={styles.footer}>
      <div className={`container ${styles.columns}`}>
        <div>
          <Brand />
          <p className={styles.tagline}>{setting('company_tagline')}</p>
          <p>{setting('company_address')}</p>
        </div>
        <nav aria-label="Footer">
          {pages.map(([to, name]) => (
            <Link key={name} to={to}>
              {name}
            </Link>
          ))}
        </nav>
      </div>
      <div className={`container ${styles.small}`}>
        {/* Around New Year, the server and the visitor may be in different years. */}
        <p suppressHydrationWarning>{copyrightLine(company)}</p>
        <Link to={PATHS.admin} rel="nofollow">
          {texts.staffLogin}
        </Link>
      </div>
    </footer>
  );
}
