import { SnackbarProvider } from 'notistack';
import { Link, NavLink, Outlet, ScrollRestoration } from 'react-router-dom';
import { BRAND, copyrightLine, TOASTS } from '../../contract/brand';
import { PATHS } from '../../contract/paths';
import { PUBLIC_CALLS, type PublicSetting } from '../../contract/public-calls';
import { SettingsContext, useSettings } from '../api/settings';
import { usePublicCall } from '../api/use-public-call';
import mark from '../artwork/favicon.svg';
import './site.css';
import styles from './SiteLayout.module.css';

const NO_SETTINGS: PublicSetting[] = [];

export function SiteLayout() {
  const { data, error } = usePublicCall<PublicSetting[]>(PUBLIC_CALLS.settings);
  return (
    <SettingsContext value={error ? NO_SETTINGS : data}>
      <div className="site">
        <SnackbarProvider {...TOASTS}>
          <Header />
          <main className={styles.main}>
            <Outlet />
          </main>
          <Footer />
        </SnackbarProvider>
      </div>
      <ScrollRestoration />
    </SettingsContext>
  );
}

function Header() {
  const { company } = useSettings();
  return (
    <header className={styles.header}>
      <div className={`container ${styles.bar}`}>
        <Link to="/" className={styles.brand} aria-label={company || BRAND.name}>
          <img src={mark} alt="" width={40} height={40} />
          {company}
        </Link>
        <nav aria-label="Main" className={styles.links}>
          <NavLink to={PATHS.trackingSearch} className={styles.link}>
            Tracking
          </NavLink>
          <NavLink to={PATHS.contact} className={styles.link}>
            Contact
          </NavLink>
        </nav>
      </div>
    </header>
  );
}

function Footer() {
  const { company } = useSettings();
  return (
    <footer className={styles.footer}>
      <div className={`container ${styles.bar}`}>
        <p>{copyrightLine(company)}</p>
        <Link to={PATHS.admin} className={styles.link}>
          Staff login
        </Link>
      </div>
    </footer>
  );
}
