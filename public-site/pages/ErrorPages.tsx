import { Link } from 'react-router-dom';
import { PATHS } from '../../contract/paths';
import lighthouse from '../artwork/lighthouse.svg';
import '../layout/site.css';
import { usePageMeta } from '../layout/use-page-meta';
import styles from './ErrorPages.module.css';

export function NotFoundPage() {
  return <BarePage heading="404 | Page Not Found" to="/" way="Go to the home page" />;
}

export function ForbiddenPage() {
  return <BarePage heading="403 | You Don't Have Permissions" to={PATHS.admin} way="Go to the back office" />;
}

function BarePage({ heading, to, way }: { heading: string; to: string; way: string }) {
  usePageMeta({ title: heading, status: parseInt(heading), isPrivate: true });
  return (
    <div className="site">
      <main className={styles.page}>
        <img src={lighthouse} alt="" width={480} height={260} />
        <h1>{heading}</h1>
        <Link to={to}>{way}</Link>
      </main>
    </div>
  );
}
