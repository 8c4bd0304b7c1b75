import { Link } from 'react-router-dom';
import { BRAND } from '../../contract/brand';
import { PATHS } from '../../contract/paths';
import { useSettings } from '../api/settings';
import styles from './SiteLayout.module.css';

export function Brand() {
  const { company, logo, icon } = useSettings();
  return (
    <Link to={PATHS.home} className={styles.brand} aria-label={company ? undefined : BRAND.name}>
      {logo ? (
        <img src={`${logo}?w=480`} className={styles.logo} alt="" height={40} />
      ) : (
        <img src={icon} alt="" width={40} height={40} />
      )}
      <span>{company}</span>
    </Link>
  );
}
