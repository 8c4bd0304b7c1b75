import { Link } from 'react-router-dom';
import { PATHS } from '../../contract/paths';
import lighthouse from '../artwork/lighthouse.svg';
import { SiteTheme } from '../layout/SiteTheme';
import { usePageMeta } from '../layout/use-page-meta';
import styles from './ErrorPages.module.css';

export function NotFoundPage() {
  return (
    <SiteTheme>
      <BarePage heading="404 | Page Not Found" to="/" way="Go to the home page" />
    </SiteTheme>
  );
}

export function ForbiddenPage() {
  return (
    <SiteTheme>
      <BarePage heading="403 | You Don't Have Permissions" to={PATHS.admin} way="Go to the back office" />
    </SiteTheme>
  );
}

function BarePage({ heading, to, way }: { heading: string; to: string; way: string }) {
  usePageMeta({ title: heading, status: parseInt(heading), isPrivate: true });
  return (
    <main className={styles.page}>
      <img src={lighthouse} alt="" width={480} height={260} />
      <h1>{heading}</h1>
      <Link to={to} className="button">
        {way}
      </Link>
    </main>
  );
}
